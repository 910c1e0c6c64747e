FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags="-s -w -X pr-walkthrough/internal/cli.version=$VERSION" \
    -o /image/usr/local/bin/pr-walkthrough ./cmd/pr-walkthrough
RUN mkdir /empty

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/ /
# A new volume takes its owner from the directory that it covers.
COPY --from=build --chown=65532:65532 /empty /data
ENV WALKTHROUGH_LISTEN=:8080 \
    WALKTHROUGH_DATABASE_URL=/data/pr-walkthrough.db \
    WALKTHROUGH_CREDENTIALS_FILE=/data/credentials.json \
    SQLITE_TMPDIR=/data
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/usr/local/bin/pr-walkthrough", "health"]
ENTRYPOINT ["/usr/local/bin/pr-walkthrough"]
CMD ["serve"]
