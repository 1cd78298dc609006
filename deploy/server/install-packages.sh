#!/usr/bin/env bash
# Installs Debian packages, as root, without the system-wide services that they would
# start: the stack runs its own. VERSION in a name is PostgreSQL's.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive PATH=$PATH:/usr/sbin:/sbin

apt-get update -qq || echo "Some package lists could not be updated; trying with the rest." >&2

if [[ $* == *VERSION* ]]; then
    version=$(apt-cache search --names-only '^postgresql-1[5-8]-cron$' | cut -d- -f2 | sort | tail -1)
    if [[ -z $version ]]; then
        echo "This system offers no PostgreSQL 15 to 18 with pg_cron." \
            "Use Debian 12 or Ubuntu 24.04 or newer, or add PostgreSQL's own apt repository." >&2
        exit 1
    fi
    set -- "${@//VERSION/$version}"
fi

# Debian 12 has promtool inside the server's package.
if [[ -z $(apt-cache search --names-only '^promtool$') ]]; then
    set -- "${@/#promtool/prometheus}"
fi

temporary=()
trap 'rm -f "${temporary[@]}"' EXIT

no_cluster=/etc/postgresql-common/createcluster.d/vitrina-setup.conf
mkdir -p "$(dirname $no_cluster)"
temporary+=("$no_cluster")
echo 'create_main_cluster = false' >$no_cluster

no_start=/usr/sbin/policy-rc.d
if [[ ! -e $no_start ]]; then
    temporary+=("$no_start")
    printf '#!/bin/sh\nexit 101\n' >$no_start
    chmod +x $no_start
fi

unwanted=()
for service in nginx pgbouncer prometheus; do
    [[ -e /etc/init.d/$service ]] || unwanted+=("$service")
done

had_caddy=$(command -v caddy || true)

echo "Installing $*"
apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"

# Or they would start at the next boot.
for service in "${unwanted[@]}"; do
    if [[ -e /etc/init.d/$service ]]; then update-rc.d "$service" disable; fi
done
if [[ -z $had_caddy && -e /lib/systemd/system/caddy.service ]]; then
    systemctl --quiet disable caddy || true
fi
