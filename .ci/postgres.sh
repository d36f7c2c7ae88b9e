# Sourced by .ci/run. start_postgres runs a throwaway server on loopback, and exports its address.

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_postgres() {
  postgres_bin=$(dirname "$(ls /usr/lib/postgresql/*/bin/initdb | tail -n 1)")
  postgres_dir=$(mktemp -d /tmp/namepack-postgres.XXXXXX)
  [ "$(id -u)" != 0 ] || chown postgres "$postgres_dir"
  local port
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  as_postgres "$postgres_bin/initdb" --pgdata "$postgres_dir/data" --username postgres --auth trust --encoding UTF8 --no-sync >/dev/null
  as_postgres "$postgres_bin/pg_ctl" start --wait --silent --pgdata "$postgres_dir/data" --log "$postgres_dir/log" \
    --options "-h 127.0.0.1 -p $port -k $postgres_dir -c fsync=off"
  export NAMEPACK_POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  as_postgres "$postgres_bin/pg_ctl" stop --silent --mode immediate --pgdata "$postgres_dir/data"
  rm -rf "$postgres_dir"
}
