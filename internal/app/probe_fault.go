//go:build probe

package app

import (
	"context"
	"sync"
	"time"

	"grandmastergrid/internal/task"
	"grandmastergrid/render"
)

// commit goes wrong on purpose, so that tests can prove that each fault is noticed.
func (a *app) commit(fault string) {
	switch fault {
	case "panic":
		panic("on the main thread")
	case "task-panic", "task-panic-and-hang":
		new(task.Task[bool]).Start(a.mail.wake, func(context.Context) bool { panic("in a task") })
		if fault != "task-panic" {
			time.Sleep(time.Hour)
		}
	case "fatal":
		new(sync.Mutex).Unlock() // which nothing can recover from
	case "hang":
		time.Sleep(time.Hour)
	case "race":
		var other sync.WaitGroup
		other.Go(func() { a.painter.calls++ })
		a.painter.calls++
		other.Wait()
	case "goroutine":
		for range 5 {
			go time.Sleep(time.Hour)
		}
	case "gl-error":
		render.Misuse()
	case "gl-object":
		render.Leak(64 << 20)
	case "position":
		a.painter.world.Instances[0].Model[14]-- // one rank up the board
		a.probeFrame(false)
	case "memory":
		probe.leaked = make([]byte, 1<<20)
	}
}
