package github

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/plaintext"
)

// The defaults of Options.
const (
	DefaultAPIURL     = "https://api.github.com"
	DefaultCacheBytes = 12 << 20
)

// RequestTimeout limits each request, body included. GitHub itself gives up after 10 seconds.
const RequestTimeout = 15 * time.Second

const userAgent = "pr-walkthrough"

// Options says how to reach GitHub. The zero value reaches github.com, through the proxy that the environment names.
type Options struct {
	// APIURL is the REST root, used as given.
	APIURL string
	// CAFile names PEM certificates to trust beside the system's.
	CAFile string
	// CacheBytes bounds the responses that are kept for revalidation, over all installations.
	CacheBytes int
	// Transport takes the place of the network, CAFile and the proxy.
	Transport http.RoundTripper
	// Observe is told of each request that leaves the process.
	Observe func(Call)
}

// Call is one request that was sent.
type Call struct {
	// Installation is 0 for the App itself and for a plain token.
	Installation int64
	Method       string
	// Status is 0 if no whole answer came.
	Status int
	// Remaining is what is left of the hourly quota, or -1 if GitHub did not say.
	Remaining int
}

// network is what all the clients of one process share.
type network struct {
	root      *url.URL
	transport http.RoundTripper
	observe   func(Call)
	responses responseStore
}

func newNetwork(options Options) (*network, error) {
	root, err := url.Parse(strings.TrimRight(cmp.Or(options.APIURL, DefaultAPIURL), "/") + "/")
	if err != nil || root.Host == "" || root.User != nil || root.Scheme != "https" && root.Scheme != "http" {
		return nil, errors.New("the API URL must look like https://api.github.com or https://HOST/api/v3")
	}
	n := &network{root: root, transport: options.Transport, observe: options.Observe}
	if n.observe == nil {
		n.observe = func(Call) {}
	}
	if n.transport == nil {
		if n.transport, err = newTransport(options.CAFile); err != nil {
			return nil, err
		}
	}
	n.responses = newResponseStore(cmp.Or(options.CacheBytes, DefaultCacheBytes))
	return n, nil
}

func newTransport(caFile string) (*http.Transport, error) {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 256,
		IdleConnTimeout:     time.Minute,
		TLSHandshakeTimeout: RequestTimeout,
		// Without pings, every request would time out on a connection that a firewall has silently dropped.
		HTTP2: &http.HTTP2Config{SendPingTimeout: RequestTimeout, PingTimeout: RequestTimeout},
	}
	if caFile == "" {
		return transport, nil
	}
	certificates, err := os.ReadFile(caFile)
	if err != nil {
		return nil, fmt.Errorf("reading the CA file: %w", err)
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return nil, fmt.Errorf("reading the system's certificates: %w", err)
	}
	if !roots.AppendCertsFromPEM([]byte(plaintext.Decode(certificates))) {
		return nil, fmt.Errorf("the CA file %s holds no PEM certificate", caFile)
	}
	transport.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	return transport, nil
}
