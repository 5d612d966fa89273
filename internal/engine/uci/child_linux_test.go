package uci

import (
	"os"
	"strings"
	"testing"
	"time"
)

// running counts a zombie as ended: an orphan waits for whoever adopts it.
func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func checkEnds(t *testing.T, c *Client) {
	if !running(c.Name) {
		t.Fatalf("process %q is not running", c.Name)
	}
	c.Close()
	for deadline := time.Now().Add(30 * time.Second); running(c.Name); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("process %s lives on", c.Name)
		}
	}
}

func TestCloseEndsAnEngineThatIgnoresItsInput(t *testing.T) { checkEnds(t, startChild(t, "deaf")) }

// Closing the parent is a SIGKILL, and the engine is in another process group.
func TestEngineDiesWithAKilledParent(t *testing.T) { checkEnds(t, startChild(t, "parent")) }

func TestCloseEndsWhatAWrapperScriptStarted(t *testing.T) {
	c, err := Start(t.Context(), "sh", "-c", `"$0" act deaf; exit`, os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	checkEnds(t, c)
}
