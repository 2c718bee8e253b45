#!/bin/sh
# Builds the labs' kernel in the current folder, from the tarball $1. It resumes if interrupted.
set -eu
guest=$(dirname "$0")
[ ! -e ready ] || exit 0

if [ ! -e configured ]; then
  tar --extract --file "$1" --strip-components 1
  make tinyconfig
  scripts/kconfig/merge_config.sh .config "$guest/kernel.config"
  touch configured
fi

# Reports and recordings are published, so they must not name the machine that made them.
export KBUILD_BUILD_USER=lab KBUILD_BUILD_HOST=lab
make -j"$(nproc)" KCFLAGS="-fdebug-prefix-map=$PWD=." bzImage modules scripts_gdb
gcc -Os -static -nostdlib -fno-stack-protector -include tools/include/nolibc/nolibc.h \
  -o lab-init "$guest/init.c"
touch ready

# Most of the tree's size, and neither a module's build nor a lab's stack needs it.
rm -rf Documentation drivers net sound
