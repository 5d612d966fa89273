package task

import (
	"context"
	"testing"
	"testing/synctest"
)

func TestOnlyTheLatestAnswerIsCollectedAndOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var task Task[string]
		woken := make(chan struct{}, 2)
		release := make(chan struct{})
		wake := func() { woken <- struct{}{} }
		task.Start(wake, func(ctx context.Context) string { <-ctx.Done(); return "old" })
		task.Start(wake, func(context.Context) string { <-release; return "new" })
		<-woken
		if answer, ready := task.Poll(); ready || !task.Running() {
			t.Fatalf("collected %q from replaced work", answer)
		}
		close(release)
		<-woken
		if answer, _ := task.Poll(); answer != "new" {
			t.Fatalf("collected %q", answer)
		}
		if _, ready := task.Poll(); ready || task.Running() {
			t.Fatal("collected twice")
		}

		task.Start(wake, func(context.Context) string { return "done" })
		<-woken
		task.Stop()
		if answer, ready := task.Poll(); ready {
			t.Fatalf("collected %q after Stop", answer)
		}
	})
}
