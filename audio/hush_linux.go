package audio

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignoreALSA(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignoreJACK(const char *message) {}

static void hush(void) {
	snd_lib_error_set_handler(ignoreALSA);

	// ALSA's plug-in for JACK reports through JACK's own library, where that is installed.
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	void (*setHandler)(void (*)(const char *)) = jack ? dlsym(jack, "jack_set_error_function") : NULL;
	if (setHandler) {
		setHandler(ignoreJACK);
	}
}
*/
import "C"

// hushDrivers stops the sound libraries from printing a complaint for every device that they try.
func hushDrivers() { C.hush() }
