/* Plays the antennas of a warehouse. */
#include "lab.h"
#include "driver.c"

#define SIGHTINGS 4

static struct tag *seen[SIGHTINGS];

void lab_trigger(void)
{
	struct beacon *beacon = kzalloc(sizeof(*beacon), GFP_KERNEL);
	unsigned int first = lab_number(4000, 9000);
	struct tag *kept[SIGHTINGS];

	beacon_init(beacon);
	for (int i = 0; i < SIGHTINGS; i++)
		kept[i] = seen[i] = beacon_heard(beacon, i + 1,
						 first + 7 * (i % 3),
						 80 - 20 * i);
	lab_check(beacon->tags == 3, "hold each address once");

	beacon_sweep(beacon, seen, SIGHTINGS, 50);
	lab_check(beacon->tags == 2, "keep the strong tags, and only those");
	beacon_sweep(beacon, seen, SIGHTINGS, 100);
	lab_check(beacon->tags == 0, "forget every lost tag");
	for (int i = 0; i < SIGHTINGS; i++)
		lab_check(!kept[i] || lab_freed(kept[i]), "free every lost tag");
}
