# The parsers are in C, so the build runs on the platform that it is for.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN go build -trimpath -tags=netgo,osusergo \
    -ldflags="-s -w -linkmode external -extldflags -static -X pr-walkthrough/internal/cli.version=$VERSION" \
    -o /pr-walkthrough ./cmd/pr-walkthrough

FROM alpine:3
# tini collects the children of a git that was ended. A new volume takes its owner from the directory that it covers.
RUN apk add --no-cache ca-certificates git tini && install -d -o 65532 -g 65532 -m 700 /data /cache
COPY --from=build /pr-walkthrough /usr/local/bin/
ENV WALKTHROUGH_LISTEN=:8080 \
    WALKTHROUGH_DATABASE_URL=/data/pr-walkthrough.db \
    WALKTHROUGH_CREDENTIALS_FILE=/data/credentials.json \
    XDG_CACHE_HOME=/cache \
    SQLITE_TMPDIR=/data
USER 65532:65532
WORKDIR /data
VOLUME /data /cache
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/usr/local/bin/pr-walkthrough", "health"]
ENTRYPOINT ["/sbin/tini", "--", "/usr/local/bin/pr-walkthrough"]
CMD ["serve"]
