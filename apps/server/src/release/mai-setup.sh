#!/usr/bin/env bash
# Installs mai_node from this Holdpoint, and asks to join a board.
#
#   curl -fsSL SERVER/release/mai-setup.sh | sudo bash
#   curl -fsSL SERVER/release/mai-setup.sh | bash -s -- --prefix ~/.mai
#
# Options go to `mai_node setup`; pass --help to see them.
# All of it is one block, so that bash runs none of a download that was cut off.
{
  set -euo pipefail
  server='@SERVER@'
  release_key='@RELEASE_KEY@'
  sha256='@SHA256@'

  die() {
    printf '%s\n' "$*" >&2
    exit 1
  }

  # Follows no redirect, and so fetches from nowhere but the address given.
  fetch() {
    curl -fsS --connect-timeout 20 --max-time 600 -o "$2" "$1" || die "Could not download $1. Check the network, then run this again."
  }

  checksum_is() {
    [[ $(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1") == "$2"* ]]
  }

  # The daemon runs Node as root, so nobody else may be able to replace it; and the group must be able to run it.
  # The service sees no home folder.
  only_root_can_change() {
    local path=$1
    [[ $path != /home/* && $path != /root/* ]] || return 1
    while :; do
      [[ -n $(find "$path" -prune -user root -perm -001 ! -perm -020 ! -perm -002) ]] || return 1
      [[ $path == / ]] && return 0
      path=$(dirname "$path")
    done
  }

  find_node() {
    local node
    for node in "$(command -v node || true)" /usr/bin/node /usr/local/bin/node "$prefix/opt/vooo-mai/node"; do
      [[ -x $node ]] || continue
      node=$(realpath "$node")
      [[ -n $prefix ]] || only_root_can_change "$node" || continue
      "$node" -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b >= 20019 ? 0 : 1)' || continue
      printf '%s' "$node"
      return
    done
  }

  fetch_node() {
    local from=${MAI_NODE_MIRROR:-https://nodejs.org/dist}/latest-v24.x sum name
    echo "There is no Node 20.19 or later here that mai_node can use, so it gets the official build." >&2
    fetch "$from/SHASUMS256.txt" "$work/sums"
    read -r sum name < <(grep -E "^[0-9a-f]{64}  node-v[0-9.]+-$os-$arch\.tar\.gz\$" "$work/sums") ||
      die "Node has no official build for $os on $arch. Install Node yourself, then run this again."
    fetch "$from/$name" "$work/node.tar.gz"
    checksum_is "$work/node.tar.gz" "$sum" || die "The download of Node has the wrong checksum. Nothing was installed."
    tar -xzOf "$work/node.tar.gz" "${name%.tar.gz}/bin/node" >"$work/node"
    chmod 755 "$work/node"
  }

  prefix='' previous=''
  for argument in "$@"; do
    [[ $previous == --prefix ]] && prefix=$argument
    [[ $argument == --prefix=* ]] && prefix=${argument#*=}
    previous=$argument
  done
  [[ -n $prefix || $EUID == 0 || " $* " == *' --help '* ]] || die "Run this with sudo, or add -s -- --prefix DIR to install for yourself alone."
  [[ $server =~ ^(https://|http://(localhost|127(\.[0-9]+){3}|\[::1\])(:[0-9]+)?$) ]] ||
    die "$server is plain HTTP, which would expose this machine's secret. Serve Holdpoint over HTTPS, and set HOLDPOINT_URL."

  case $(uname -s) in Linux) os=linux ;; Darwin) os=darwin ;; *) die "mai_node runs on Linux and macOS." ;; esac
  case $(uname -m) in x86_64 | amd64) arch=x64 ;; aarch64 | arm64) arch=arm64 ;; *) die "mai_node runs on x64 and arm64." ;; esac

  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  options=(--server "$server" --release-key "$release_key")
  node=$(find_node)
  if [[ -z $node ]]; then
    fetch_node
    node=$work/node
    options+=(--keep-node)
  fi

  # Node has its own list of authorities. This adds the system's, which curl has just trusted.
  for bundle in "${NODE_EXTRA_CA_CERTS:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/cert.pem; do
    if [[ $server == https:* && -f $bundle ]]; then
      export NODE_EXTRA_CA_CERTS=$bundle
      break
    fi
  done

  # Only the installer runs from this copy. It checks the release's signature before it installs anything.
  fetch "$server/mai/node/archive?sha256=$sha256" "$work/mai_node.tar.gz"
  checksum_is "$work/mai_node.tar.gz" "$sha256" || die "The download of mai_node has the wrong checksum. Nothing was installed."
  mkdir "$work/mai_node"
  tar -xzf "$work/mai_node.tar.gz" -C "$work/mai_node" --no-same-owner
  "$node" "$work/mai_node/main.cjs" setup "${options[@]}" "$@" </dev/null
}
