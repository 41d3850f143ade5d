import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findPostgres } from "@retinue/db/cluster";
import which from "which";
import { findSystemChromium } from "./chromium.ts";

export type SystemProgram = {
  name: string;
  isInstalled(): boolean;
  apt: string;
  brew?: string;
  /** Shell commands around `apt-get install` that keep the package from starting a service of its own. */
  beforeApt?: string;
  afterApt?: string;
};

const onPath = (command: string) => () => which.sync(command, { nothrow: true }) !== null;

const CLUSTER_SETTINGS = "/etc/postgresql-common/createcluster.d";

export const POSTGRES: SystemProgram = {
  name: "Postgres 15 or newer",
  isInstalled: () => findPostgres() !== null,
  apt: "postgresql",
  brew: "postgresql@17",
  beforeApt: `mkdir -p ${CLUSTER_SETTINGS} && echo "create_main_cluster = false" > ${CLUSTER_SETTINGS}/retinue.conf`,
  afterApt: `rm -f ${CLUSTER_SETTINGS}/retinue.conf`,
};

export const BUBBLEWRAP: SystemProgram = {
  name: "bubblewrap",
  isInstalled: onPath("bwrap"),
  apt: "bubblewrap",
};

const FIND_MODULES = `import sys, importlib.util as u
sys.exit(not all(map(u.find_spec, ["pandas", "matplotlib", "openpyxl", "docx"])))`;

export const PYTHON: SystemProgram = {
  name: "Python with pandas, matplotlib, openpyxl and python-docx",
  // The system's own, isolated: a sandbox sees nothing that is in a person's home or virtual environment.
  isInstalled: () => spawnSync("/usr/bin/python3", ["-I", "-c", FIND_MODULES]).status === 0,
  apt: "python3 python3-pandas python3-matplotlib python3-openpyxl python3-docx",
};

export const REDIS: SystemProgram = {
  name: "Redis",
  isInstalled: onPath("redis-server"),
  apt: "redis-server",
  brew: "redis",
  afterApt: "systemctl disable --now redis-server || service redis-server stop",
};

const POLICY = "/usr/sbin/policy-rc.d";

export const NGINX: SystemProgram = {
  name: "nginx",
  // Debian puts it where only root's PATH looks.
  isInstalled: () => onPath("nginx")() || existsSync("/usr/sbin/nginx"),
  apt: "nginx",
  brew: "nginx",
  // It would otherwise listen on port 80 of every address. A policy that is already there is left alone.
  beforeApt: `[ -e ${POLICY} ] || { printf '#!/bin/sh\\n[ "$1" = --quiet ] && shift\\n[ "$1" != nginx ] || exit 101\\n' > ${POLICY}; chmod 755 ${POLICY}; own_policy=1; }`,
  afterApt: `[ -z "$own_policy" ] || rm -f ${POLICY}; systemctl disable --now nginx || { service nginx stop; update-rc.d nginx disable; }`,
};

export const CURL: SystemProgram = { name: "curl", isInstalled: onPath("curl"), apt: "curl", brew: "curl" };

export const CHROMIUM: SystemProgram = {
  name: "Chromium",
  isInstalled: () => findSystemChromium() !== null,
  apt: "chromium-headless-shell",
};
