package audio

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignoreALSA(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignoreJACK(const char *message) {}

static void muteErrors(void) {
	snd_lib_error_set_handler(ignoreALSA);

	// ALSA's plug-in for JACK reports through JACK's own library, where that is installed.
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	void (*setHandler)(void (*)(const char *)) = jack ? dlsym(jack, "jack_set_error_function") : NULL;
	if (setHandler) {
		setHandler(ignoreJACK);
	}
}

// PulseAudio and PipeWire both appear to ALSA as I/O plug-ins.
static int defaultIsServer(void) {
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	int server = snd_pcm_type(pcm) == SND_PCM_TYPE_IOPLUG;
	snd_pcm_close(pcm);
	return server;
}
*/
import "C"

// muteDriverErrors stops the sound libraries from printing a complaint for every device that they try.
func muteDriverErrors() { C.muteErrors() }

// mixesStreams reports whether two streams may be open at once. A sound card
// may take only one, but a sound server takes any number.
func mixesStreams() bool { return C.defaultIsServer() != 0 }
