#import <Cocoa/Cocoa.h>

#include "_cgo_export.h"

// A monitor sees each event as GLFW passes it to the application, on the main thread.
void *gridWatchMagnify(void *window) {
	@autoreleasepool {
		id monitor = [NSEvent addLocalMonitorForEventsMatchingMask:NSEventMaskMagnify handler:^NSEvent *(NSEvent *event) {
			if ((void *)[event window] == window) {
				NSPoint at = [event locationInWindow];
				NSRect content = [[[event window] contentView] frame];
				gridMagnified([event magnification], at.x, at.y, content.size.height);
			}
			return event;
		}];
		return [monitor retain];
	}
}

void gridStopWatching(void *monitor) {
	@autoreleasepool {
		[NSEvent removeMonitor:(id)monitor];
		[(id)monitor release];
	}
}
