/* barometer: reads air pressure from a sensor on a slow bus. */
#include <linux/slab.h>

#define REG_OFFSET	0x10
#define REG_PRESSURE	0x20

/* The bus calls one of the two functions, once, with the context. */
struct transfer {
	int reg;
	void *context;
	void (*on_reply)(void *context, int value);
	void (*on_timeout)(void *context);
};
void bus_read(const struct transfer *transfer);

struct tally {
	unsigned long replies;
	unsigned long timeouts;
};

struct barometer {
	long offset;
	struct tally *tally;
	long latest;
	int in_flight;
};

struct sample {
	struct barometer *baro;
	long sea_level;
	int serial;
};

static void tally_count(struct tally *tally, bool replied)
{
	if (replied)
		tally->replies++;
	else
		tally->timeouts++;
}

static void offset_reply(void *context, int value)
{
	struct barometer *baro = context;

	tally_count(baro->tally, true);
	baro->offset = value;
	baro->in_flight--;
}

static void offset_timeout(void *context)
{
	struct barometer *baro = context;

	tally_count(baro->tally, false);
	baro->in_flight--;
}

static void pressure_reply(void *context, int value)
{
	struct sample *sample = context;
	struct barometer *baro = sample->baro;

	tally_count(baro->tally, true);
	baro->latest = value + baro->offset - sample->sea_level;
	baro->in_flight--;
	kfree(sample);
}

static void pressure_timeout(void *context)
{
	struct barometer *baro = context;

	tally_count(baro->tally, false);
	baro->in_flight--;
	kfree(context);
}

static void barometer_calibrate(struct barometer *baro)
{
	baro->in_flight++;
	bus_read(&(struct transfer){ REG_OFFSET, baro,
				     offset_reply, offset_timeout });
}

static int barometer_measure(struct barometer *baro, long sea_level)
{
	static int serial;
	struct sample *sample = kzalloc(sizeof(*sample), GFP_KERNEL);

	if (!sample)
		return -ENOMEM;
	sample->baro = baro;
	sample->sea_level = sea_level;
	sample->serial = ++serial;
	baro->in_flight++;
	bus_read(&(struct transfer){ REG_PRESSURE, sample,
				     pressure_reply, pressure_timeout });
	return 0;
}
