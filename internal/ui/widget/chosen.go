package widget

// chosenLabels keeps what each chosen option is announced as, so that a steady frame joins no text.
type chosenLabels map[string]string

func (l chosenLabels) of(label string) string {
	const most = 256 // far more than a screen shows
	said, known := l[label]
	if known {
		return said
	}
	if len(l) >= most {
		clear(l)
	}
	said = label + ", chosen"
	l[label] = said
	return said
}
