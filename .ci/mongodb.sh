# Sourced by .ci/run. start_mongodb runs a throwaway server on loopback, and exports its address.

# Takes the path of mongod, which Debian does not package and conda-forge does.
start_mongodb() {
  mongodb_dir=$(mktemp -d /tmp/namepack-mongodb.XXXXXX)
  local port
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  "$1" --fork --dbpath "$mongodb_dir" --logpath "$mongodb_dir/log" --pidfilepath "$mongodb_dir/pid" \
    --bind_ip 127.0.0.1 --port "$port" --nounixsocket --wiredTigerCacheSizeGB 0.25 >/dev/null
  export NAMEPACK_MONGODB_URL="mongodb://127.0.0.1:$port"
}

stop_mongodb() {
  kill -KILL "$(cat "$mongodb_dir/pid")"
  rm -rf "$mongodb_dir"
}
