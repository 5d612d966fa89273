package rules

import (
	"regexp"
	"strings"
)

var (
	// epdLine matches four to six fields, and then the operations or a remark.
	epdLine    = regexp.MustCompile(`(?s)^((?:[^\s;]+\s+){3}[^\s;]+(?:\s+(?:\d+|-)){0,2})(\s*[;#].*|\s+[A-Za-z]\w+[\s;].*)$`)
	epdString  = regexp.MustCompile(`"[^"]*"?`)
	epdCounter = regexp.MustCompile(`(?i)(?:^|;)\s*(hmvc|fmvn)\s+([^\s;"'\]]*)`)
)

// cutOperations parts an EPD line into its FEN and its operations, which a plain FEN lacks.
func cutOperations(line string) (fen, operations string) {
	parts := epdLine.FindStringSubmatch(line)
	if parts == nil {
		return line, ""
	}
	return parts[1], parts[2]
}

// applyCounters puts EPD's hmvc and fmvn operations into the last two of a FEN's six fields.
func applyCounters(fields []string, operations string) {
	operations = epdString.ReplaceAllString(operations, "") // a comment may quote an operation
	for _, counter := range epdCounter.FindAllStringSubmatch(operations, -1) {
		if strings.EqualFold(counter[1], "hmvc") {
			fields[4] = counter[2]
		} else {
			fields[5] = counter[2]
		}
	}
}
