package library

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"grandmastergrid/internal/store/atomicfile"
)

// privateKind is a kind of small file that belongs to a game but is kept apart from its PGN. So
// passing a game on gives no seat away, and no file from others can open a connection or run a program.
type privateKind struct {
	folder, extension string
	subject           string // of a notice
}

var (
	ticketKind   = privateKind{".tickets", ".ticket", "Your seat in the online game"}
	engineKind   = privateKind{".engines", ".engine", "This game's choice of engine"}
	privateKinds = []privateKind{ticketKind, engineKind}
)

// privateFile names one such file.
type privateFile struct {
	kind privateKind
	id   string
}

// engineHeader begins an engine's file, and holds the version of its format.
const engineHeader = "engine 1 "

// SetTicket stores the secret that claims a seat in an online game. Like Save, it works in the
// background, reports a failure, and is tried again at each later save.
func (l *Library) SetTicket(id string, ticket []byte) {
	l.setPrivate(privateFile{ticketKind, id}, string(ticket))
}

// Ticket returns a game's ticket, or nil if it has none that can be read.
func (l *Library) Ticket(id string) []byte {
	text, ok := l.private(privateFile{ticketKind, id})
	if !ok {
		return nil
	}
	return []byte(text)
}

// SetEngine stores the path of the engine that plays this one game, as SetTicket stores a ticket.
func (l *Library) SetEngine(id, path string) {
	l.setPrivate(privateFile{engineKind, id}, engineHeader+path+"\n")
}

// Engine returns the path that SetEngine stored, or "".
func (l *Library) Engine(id string) string {
	text, _ := l.private(privateFile{engineKind, id})
	path, ok := strings.CutPrefix(text, engineHeader)
	if !ok {
		return ""
	}
	return strings.TrimRight(path, "\r\n")
}

func (l *Library) privatePath(f privateFile) string {
	return filepath.Join(l.dir, f.kind.folder, f.id+f.kind.extension)
}

func (l *Library) setPrivate(f privateFile, text string) {
	if err := checkID(f.id); err != nil {
		l.notify(fmt.Sprintf("%s could not be saved: %v.", f.kind.subject, err))
		return
	}
	l.mu.Lock()
	l.unsavedPrivate[f] = text
	l.mu.Unlock()
	l.wakeWriter()
}

func (l *Library) private(f privateFile) (string, bool) {
	if err := checkID(f.id); err != nil {
		return "", false
	}
	l.mu.Lock()
	unsaved, ok := l.unsavedPrivate[f]
	l.mu.Unlock()
	if ok {
		return unsaved, true
	}
	text, err := os.ReadFile(l.privatePath(f))
	return string(text), err == nil
}

// writePrivateFiles writes those of one kind that are waiting.
func (l *Library) writePrivateFiles(kind privateKind) error {
	l.mu.Lock()
	unsaved := maps.Clone(l.unsavedPrivate)
	l.mu.Unlock()
	var failure error
	for f, text := range unsaved {
		if f.kind != kind {
			continue
		}
		err := l.writePrivate(f, text)
		failure = cmp.Or(err, failure)
		l.mu.Lock()
		if err == nil && l.unsavedPrivate[f] == text {
			delete(l.unsavedPrivate, f)
		}
		l.mu.Unlock()
	}
	return failure
}

// writePrivate leaves the file and its folder to their owner alone.
func (l *Library) writePrivate(f privateFile, text string) error {
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return err
	}
	path := l.privatePath(f)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, strings.NewReader(text), atomicfile.Options{Private: true})
}

func (l *Library) deletePrivateFiles(id string) {
	for _, kind := range privateKinds {
		f := privateFile{kind, id}
		l.mu.Lock()
		delete(l.unsavedPrivate, f)
		l.mu.Unlock()
		logFailure("deleting a private file", removeIfThere(l.privatePath(f)))
	}
}
