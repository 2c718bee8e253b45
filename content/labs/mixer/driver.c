/* mixer: follows the faders and buttons of an audio desk. */
#include <linux/slab.h>

/* The largest desk of the family. */
#define MAX_STRIPS 16

enum control { FADER, MUTE };

/* All desks run one firmware. Its strips count from 1. */
struct event {
	enum control control;
	int strip;
	int value;
};

struct strip {
	char label[8];
	int level;
	int peak;
	int moves;
	bool muted;
};

struct mixer {
	struct strip *strips;
	int count;
	int ignored;
};

static struct mixer *mixer_probe(int count)
{
	struct mixer *mixer = kzalloc(sizeof(*mixer), GFP_KERNEL);

	if (!mixer)
		return NULL;
	mixer->count = min(count, MAX_STRIPS);
	mixer->strips = kcalloc(mixer->count, sizeof(struct strip),
				GFP_KERNEL);
	if (!mixer->strips) {
		kfree(mixer);
		return NULL;
	}
	for (int i = 0; i < mixer->count; i++)
		snprintf(mixer->strips[i].label, 8, "in %d", i + 1);
	return mixer;
}

static void strip_set_level(struct strip *strip, int level)
{
	strip->level = level;
	strip->peak = max(strip->peak, level);
	strip->moves++;
}

static void mixer_event(struct mixer *mixer, const struct event *event)
{
	int index = event->strip - 1;
	struct strip *strip;

	if (index < 0 || index >= MAX_STRIPS) {
		mixer->ignored++;
		return;
	}
	strip = &mixer->strips[index];
	if (event->control == MUTE)
		strip->muted = event->value;
	else
		strip_set_level(strip, clamp(event->value, 0, 127));
}

static void mixer_remove(struct mixer *mixer)
{
	kfree(mixer->strips);
	kfree(mixer);
}
