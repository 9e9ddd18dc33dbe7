# From the project's root: docker build -f deploy/Dockerfile -t moo .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

# The root certificates and SQLite are inside the binary.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 moo && install -d -o moo -m 700 /data
COPY --from=build /src/target/release/moo /usr/local/bin/moo
USER moo
WORKDIR /data
VOLUME /data
ENTRYPOINT ["moo"]
