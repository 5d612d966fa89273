package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
)

func (r *rig) post(status int, message string, header ...string) []byte {
	r.Helper()
	body, err := json.Marshal(online.Feedback{Category: online.Bug, Message: message})
	check(r.T, err)
	return r.want(status, "POST", "/api/feedback", "", string(body), header...)
}

func openData(t *testing.T, dir string) *Data {
	t.Helper()
	d, err := OpenData(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { check(t, d.Close()) })
	return d
}

func (r *rig) messages() (messages []string) {
	r.Helper()
	var out bytes.Buffer
	if err := openData(r.T, r.config.DataDir).ExportFeedback(&out); err != nil {
		r.Fatal(err)
	}
	for line := range bytes.Lines(out.Bytes()) {
		messages = append(messages, decode[online.Feedback](r.T, line).Message)
	}
	return messages
}

func TestFeedbackIsCheckedAndKeptAsText(t *testing.T) {
	r := start(t)
	want := []string{"abc", "'); DROP TABLE feedback; --\n<b>\"é\"</b>\t%s", strings.Repeat("😀", 2000)}
	receipt := r.post(202, "  abc\r\n")
	r.post(202, want[1])
	r.want(202, "POST", "/api/feedback", "", `{"category": "idea", "message": "`+strings.Repeat(`\ud83d\ude00`, 2000)+`", "website": ""}`)
	for _, message := range []string{"", "ab", " \n ab \t", "éé", strings.Repeat("a", 2001), "a\x00bc", "\x1b[2Jabc"} {
		r.post(400, message)
	}
	r.post(413, strings.Repeat("a", 40000))
	for _, body := range []string{"", `{"message": "hello"}`, `{"category": "rant", "message": "hello"}`, `{"category": "bug", "message": "hello", "email": "x"}`} {
		r.want(400, "POST", "/api/feedback", "", body)
	}
	robot := r.want(202, "POST", "/api/feedback", "", `{"category": "bug", "message": "buy now", "website": "x"}`)
	if duplicate := r.post(202, "abc"); !bytes.Equal(robot, receipt) || !bytes.Equal(duplicate, receipt) {
		t.Errorf("the replies %s, %s and %s differ", receipt, robot, duplicate)
	}
	if got := r.messages(); !slices.Equal(got, want) {
		t.Errorf("stored %.60q", got)
	}
}

func TestDuplicatesAndSendersAreForgotten(t *testing.T) {
	r := start(t, func(c *Config) { c.FeedbackPerHour = 1 })
	now := time.Now()
	sender := netip.MustParseAddr("192.0.2.1")
	for _, c := range []struct {
		after   time.Duration
		message string
		refused bool
		stored  int
	}{
		{0, "one", false, 1}, {59 * time.Minute, "two", true, 1}, {61 * time.Minute, "two", false, 2},
		{23 * time.Hour, "one", false, 2}, {25 * time.Hour, "one", false, 3},
	} {
		err := r.feedbackStore.add(online.Feedback{Category: online.Bug, Message: c.message}, sender, now.Add(c.after))
		if (err != nil) != c.refused || len(r.messages()) != c.stored {
			t.Errorf("%+v: got %v, %q", c, err, r.messages())
		}
	}
	senders := -1
	err := r.feedbackStore.forget(now.Add(27 * time.Hour))
	check(t, r.store.db.QueryRow("SELECT count(*) FROM senders").Scan(&senders))
	if err != nil || senders != 0 {
		t.Errorf("%d senders are kept: %v", senders, err)
	}
	if n, err := openData(t, r.config.DataDir).PruneFeedback(now.Add(2 * time.Hour)); n != 2 || len(r.messages()) != 1 {
		t.Errorf("pruned %d: %v", n, err)
	}
}

func TestFeedbackIsLimitedAcrossRestarts(t *testing.T) {
	r := start(t, behindProxy, func(c *Config) {
		c.FeedbackPerHour = 2
		c.Feedback = 3
	})
	r.post(202, "one")
	r.post(202, "two")
	r = r.restart()
	r.post(429, "three")
	r.post(202, "three", from("192.0.2.1")...)
	r.post(507, "four", from("192.0.2.2")...)

	r.stop()
	if err := os.Remove(filepath.Join(r.config.DataDir, keyFile)); err != nil {
		t.Fatal(err)
	}
	r.restart().post(202, "one") // without the key, the stored hash names nobody
}

func TestTheDatabaseHoldsNoAddressTokenOrKey(t *testing.T) {
	r := start(t, behindProxy)
	caller := netip.MustParseAddr("203.0.113.77")
	g := r.create("", from(caller.String())...)
	r.post(202, "a findable message", from(caller.String())...)
	var disk []byte
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(filepath.Join(r.config.DataDir, databaseFile+suffix))
		if err != nil {
			t.Fatal(err)
		}
		disk = append(disk, data...)
	}
	for text, want := range map[string]bool{
		"a findable message": true, hash(g.Token): true, g.Token: false, string(r.feedbackStore.key): false, fmt.Sprintf("%x", r.feedbackStore.key): false,
		caller.String(): false, string(caller.AsSlice()): false, "127.0.0.1": false,
	} {
		if bytes.Contains(disk, []byte(text)) != want {
			t.Errorf("%q on disk: %v", text, !want)
		}
	}
}
