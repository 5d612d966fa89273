package haptic

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework Cocoa
#import <Cocoa/Cocoa.h>

// AppKit belongs to the main thread, whose queue runs whenever GLFW polls or waits.
static void tapTrackpad(void) {
	dispatch_async(dispatch_get_main_queue(), ^{
		[[NSHapticFeedbackManager defaultPerformer] performFeedbackPattern:NSHapticFeedbackPatternGeneric
		                                                   performanceTime:NSHapticFeedbackPerformanceTimeNow];
	});
}
*/
import "C"

// The system sets the length of a trackpad's tick, and drops it if there is no such trackpad or no finger on it.
type trackpad struct{}

func findMotor() motor { return trackpad{} }

func (trackpad) tick() error {
	C.tapTrackpad()
	return nil
}

func (trackpad) close() {}
