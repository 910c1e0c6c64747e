package github_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

// secureHub serves a Hub over HTTP/2 with a certificate of its own, which also holds for github.test.
func secureHub(t *testing.T, options githubtest.Options) (hub *githubtest.Hub, server *httptest.Server, caFile string) {
	hub = githubtest.New(options)
	server = httptest.NewUnstartedServer(hub)
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{DNSNames: []string{"github.test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		t.Fatal(err)
	}
	server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}}}
	server.EnableHTTP2 = true
	server.StartTLS()
	t.Cleanup(server.Close)
	caFile = filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(caFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return hub, server, caFile
}

func TestEnterpriseServerWithAPrivateCA(t *testing.T) {
	hub, server, caFile := secureHub(t, githubtest.Options{Enterprise: true})
	installation := hub.Install("acme")
	installation.Repo("shop", githubtest.Files{"a": strings.Repeat("a", 50_000)})
	options := github.Options{APIURL: server.URL + "/api/v3/"}
	if _, err := newApp(t, hub, options).Info(t.Context()); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Fatalf("without the CA: %v", err)
	}
	options.CAFile = caFile
	client := newApp(t, hub, options).Installation(installation.ID)
	for range 2 {
		if _, err := client.File(t.Context(), shop(), "", "a"); err != nil {
			t.Fatal(err)
		}
	}
	if reads := hub.Requests(githubtest.GetContents); reads[1].Status != http.StatusNotModified {
		t.Fatalf("an answer over HTTP/2 was not cached: %v", reads)
	}
}

// TestProxy runs its client in a second process, because Go reads the proxy's variables only once.
func TestProxy(t *testing.T) {
	const caVariable = "PROXY_TEST_CA_FILE"
	if caFile := os.Getenv(caVariable); caFile != "" {
		if _, err := newClient(t, github.Options{APIURL: "https://github.test", CAFile: caFile}, "").File(t.Context(), shop(), "", "a"); err != nil {
			t.Fatal(err)
		}
		return
	}
	hub, server, caFile := secureHub(t, githubtest.Options{})
	hub.Repo("acme/shop", githubtest.Files{"a": "a"}).Publish()
	var tunnels atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		tunnels.Add(1)
		far, err := net.Dial("tcp", server.Listener.Addr().String()) // whichever host was asked for
		if err != nil {
			return
		}
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}))
	defer proxy.Close()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestProxy$")
	child.Env = []string{caVariable + "=" + caFile, "HTTPS_PROXY=" + proxy.URL}
	if out, err := child.CombinedOutput(); err != nil || tunnels.Load() != 1 {
		t.Fatalf("%d tunnels, %v\n%s", tunnels.Load(), err, out)
	}
}
