/* beacon: keeps a table of the radio tags that are in range. */
#include <linux/list.h>
#include <linux/slab.h>

#define BUCKETS 4

struct tag {
	struct list_head node;
	unsigned int address;
	int antenna;
	int strength;
};

struct beacon {
	struct list_head buckets[BUCKETS];
	int tags;
};

static void beacon_init(struct beacon *beacon)
{
	for (int i = 0; i < BUCKETS; i++)
		INIT_LIST_HEAD(&beacon->buckets[i]);
}

/* Returns the tag that the table holds for this address. */
static struct tag *table_add(struct beacon *beacon, struct tag *tag)
{
	struct list_head *bucket = &beacon->buckets[tag->address % BUCKETS];
	struct tag *each;

	list_for_each_entry(each, bucket, node)
		if (each->address == tag->address)
			return each;
	list_add(&tag->node, bucket);
	beacon->tags++;
	return tag;
}

static void table_remove(struct beacon *beacon, struct tag *tag)
{
	list_del(&tag->node);
	beacon->tags--;
}

/* The antenna keeps the result, unless it is NULL, for beacon_lost. */
static struct tag *beacon_heard(struct beacon *beacon, int antenna,
				unsigned int address, int strength)
{
	struct tag *tag = kzalloc(sizeof(*tag), GFP_KERNEL);

	if (!tag)
		return NULL;
	tag->address = address;
	tag->antenna = antenna;
	tag->strength = strength;
	table_add(beacon, tag);
	return tag;
}

static void beacon_lost(struct beacon *beacon, struct tag *tag)
{
	table_remove(beacon, tag);
	kfree(tag);
}

static void beacon_sweep(struct beacon *beacon, struct tag **seen,
			 int count, int weakest)
{
	for (int i = 0; i < count; i++) {
		if (seen[i] && seen[i]->strength < weakest) {
			beacon_lost(beacon, seen[i]);
			seen[i] = NULL;
		}
	}
}
