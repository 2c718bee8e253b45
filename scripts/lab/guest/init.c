/* The guest's only program. It is built with the kernel's own nolibc. */
int main(void)
{
	int module = open("/lab.ko", O_RDONLY, 0);

	/* The kernel panics if init leaves, which ends a run that cannot start. */
	if (my_syscall3(__NR_finit_module, module, "", 0) < 0)
		return 1;
	for (;;)
		sleep(3600);
}
