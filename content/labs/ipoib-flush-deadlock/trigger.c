/* An open, and then a flush. If lockdep is content, a delete meets a flush. */
#include "lab.h"
#include "driver.c"

static struct link *links;
static int flushes, restarts;

void hw_flush(int key)
{
	lab_check(key == links->key || lock_is_held(&config_lock.dep_map) ||
		  lock_is_held(&links->children_lock.dep_map),
		  "hold a lock while it walks a link's children");
	flushes++;
	lab_hold();
}

void hw_restart(int key)
{
	lab_check(lock_is_held(&config_lock.dep_map),
		  "hold config_lock for a restart");
	restarts++;
}

static void cable_moved(void *data)
{
	struct link *link = data;

	schedule_work(&link->flush_work);
}

void lab_trigger(void)
{
	links = kcalloc(3, sizeof(*links), GFP_KERNEL);
	flushes = restarts = 0;
	link_init(&links[0], NULL, lab_number(100, 300));
	link_init(&links[1], links, lab_number(400, 600));
	link_init(&links[2], links, lab_number(700, 900));
	link_open(links);
	lab_interrupt(cable_moved, links);
	flush_work(&links->flush_work);
	lab_check(flushes == 3 && restarts == 3,
		  "flush and restart a link and its children");

	lab_arm();
	lab_interrupt(cable_moved, links);
	lab_await_hold("the flush never called hw_flush");
	link_delete(&links[2]);
	lab_release();

	flush_work(&links->flush_work);
	lab_check(restarts >= 5, "restart links during a delete");
	lab_check(list_is_singular(&links->children), "delete a child");
	kfree(links);
}
