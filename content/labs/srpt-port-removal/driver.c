/*
 * toy_port: clients open channels on a port, which can be removed.
 * Our own small driver, with the mistake of "Three stacks, one address".
 */
#include <linux/list.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/wait.h>
#include <linux/workqueue.h>

/* The hardware gives back one ring of buffers on a bus. */
void hw_unmap(int bus, int ring);

struct port {
	struct mutex lock;
	struct list_head channels;
	wait_queue_head_t released;
	int bus;
};

struct channel {
	struct list_head node;
	struct work_struct close_work;
	struct port *port;
	int ring;
};

static struct port *port_add(int bus)
{
	struct port *port = kzalloc(sizeof(*port), GFP_KERNEL);

	if (!port)
		return NULL;
	mutex_init(&port->lock);
	INIT_LIST_HEAD(&port->channels);
	init_waitqueue_head(&port->released);
	port->bus = bus;
	return port;
}

static void channel_release(struct work_struct *work)
{
	struct channel *ch = container_of(work, struct channel, close_work);
	struct port *port = ch->port;

	mutex_lock(&port->lock);
	list_del(&ch->node);
	mutex_unlock(&port->lock);

	hw_unmap(port->bus, ch->ring);
	wake_up(&port->released);
	kfree(ch);
}

static struct channel *channel_open(struct port *port, int ring)
{
	struct channel *ch = kzalloc(sizeof(*ch), GFP_KERNEL);

	if (!ch)
		return NULL;
	INIT_WORK(&ch->close_work, channel_release);
	ch->port = port;
	ch->ring = ring;
	mutex_lock(&port->lock);
	list_add(&ch->node, &port->channels);
	mutex_unlock(&port->lock);
	return ch;
}

/* The interrupt that says a client has left. */
static void channel_hang_up(void *data)
{
	struct channel *ch = data;

	schedule_work(&ch->close_work);
}

/* Every client has been told to leave, and no new one can come. */
static void port_remove(struct port *port)
{
	wait_event(port->released, list_empty(&port->channels));
	kfree(port);
}
