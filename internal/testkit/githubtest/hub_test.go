package githubtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"
)

// world is a Hub with one pull request, and a client with the installation's token.
type world struct {
	*Hub
	t        *testing.T
	pull     *Pull
	opened   *Delivery
	app, api http.RoundTripper
}

func newWorld(t *testing.T, hub *Hub, network http.RoundTripper) world {
	t.Helper()
	in := hub.Install("acme")
	repo := in.Repo("shop", Files{"a.txt": "one\ntwo\n", "old/b.txt": "moves\n", "gone.txt": "bye\n"})
	pull, opened := repo.Open(Draft{Files: Files{"a.txt": "one\n2\n", "old/b.txt": Removed, "new/b.txt": "moves\n", "gone.txt": Removed}})
	app := must(ghinstallation.NewAppsTransport(network, hub.App().ID, hub.App().PrivateKey))
	app.BaseURL = hub.APIURL()
	return world{hub, t, pull, opened, app, ghinstallation.NewFromAppsTransport(app, in.ID)}
}

func offline(t *testing.T, options Options) world {
	t.Helper()
	hub := New(options)
	return newWorld(t, hub, hub)
}

func (w world) try(via http.RoundTripper, method, path, body, etag string) (int, http.Header, string, error) {
	r := must(http.NewRequestWithContext(w.t.Context(), method, w.APIURL()+path, strings.NewReader(body)))
	r.Header.Set("If-None-Match", etag)
	response, err := via.RoundTrip(r)
	if err != nil {
		return 0, nil, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, response.Header, string(text), err
}

func (w world) expect(via http.RoundTripper, method, path string, status int, holds string) http.Header {
	w.t.Helper()
	got, header, text, err := w.try(via, method, path, `{"body":"hello"}`, "")
	if err != nil || got != status || !strings.Contains(text, holds) {
		w.t.Fatalf("%s %s = %d %s, %v; want %d with %q", method, path, got, text, err, status, holds)
	}
	return header
}

func TestFilesCarryRealPatches(t *testing.T) {
	w := offline(t, Options{Enterprise: true})
	_, _, text, _ := w.try(w.api, "GET", "/repos/acme/shop/pulls/1/files", "", "")
	var files []wireFile
	if err := json.Unmarshal([]byte(text), &files); err != nil {
		t.Fatal(err, text)
	}
	var got string
	for _, f := range files {
		got += fmt.Sprintf("%s %s %s +%d -%d %q\n", f.Status, f.Previous, f.Filename, f.Additions, f.Deletions, f.Patch)
	}
	want := `modified  a.txt +1 -1 "@@ -1,2 +1,2 @@\n one\n-two\n+2"
removed  gone.txt +0 -1 "@@ -1,1 +0,0 @@\n-bye"
renamed old/b.txt new/b.txt +0 -0 ""
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if link := w.expect(w.api, "GET", "/repos/acme/shop/pulls/1/files?per_page=2", 200, "gone.txt").Get("Link"); !strings.Contains(link, `page=2&per_page=2>; rel="next"`) {
		t.Errorf("Link = %q", link)
	}
	w.expect(w.api, "GET", "/repos/acme/shop/contents/?ref=main", 200, `"type":"dir","name":"old"`)
	w.expect(w.api, "GET", "/repos/acme/shop/contents/new/b.txt", 404, "")
	w.expect(w.api, "GET", "/repos/acme/shop/contents/new/b.txt?ref="+w.pull.Head(), 200, "bW92ZXMK")
	w.expect(w.api, "GET", "/repos/acme/shop/git/blobs/"+files[2].SHA, 200, "bW92ZXMK")
	w.expect(w.api, "GET", "/repos/acme/shop/git/trees/main?recursive=1", 200, `"path":"old/b.txt"`)
}

func TestOnlyRevalidationIsFree(t *testing.T) {
	w := offline(t, Options{RateLimit: 2})
	etag := w.expect(w.api, "GET", "/repos/acme/shop/pulls/1", 200, w.pull.Head()).Get("Etag")
	if status, _, _, _ := w.try(w.api, "GET", "/repos/acme/shop/pulls/1", "", etag); status != 304 || w.Counted() != 1 {
		t.Fatalf("status %d with %d counted; want 304 with 1", status, w.Counted())
	}
	w.expect(w.api, "GET", "/repos/acme/shop/pulls/2", 404, "")
	w.expect(w.api, "GET", "/repos/acme/shop/pulls/1", 403, "rate limit")
}

func TestRefusals(t *testing.T) {
	const comments = "/repos/acme/shop/issues/1/comments"
	for name, c := range map[string]struct {
		cause  func(world)
		status int
		holds  string
	}{
		"none":       {func(world) {}, 201, "pr-walkthrough[bot]"},
		"locked":     {func(w world) { w.pull.SetLocked(true) }, 403, "locked"},
		"archived":   {func(w world) { w.pull.Repo.Archive(true) }, 403, "archived"},
		"renamed":    {func(w world) { w.pull.Repo.Rename("store") }, 307, ""},
		"excluded":   {func(w world) { w.pull.Repo.Exclude() }, 404, ""},
		"permission": {func(w world) { w.Install("acme").Grant(Permissions{"issues": "write"}) }, 403, "not accessible"},
	} {
		t.Run(name, func(t *testing.T) {
			w := offline(t, Options{})
			c.cause(w)
			w.expect(w.api, "POST", comments, c.status, c.holds)
		})
	}
	late := offline(t, Options{Now: func() time.Time { return time.Now().Add(time.Hour) }})
	late.expect(late.app, "GET", "/app", 401, "'exp'")
}

func TestFaultsBreakRealConnections(t *testing.T) {
	for name, c := range map[string]struct {
		fault    Fault
		comments int
	}{"drop": {Fault{Drop: true}, 0}, "lose": {Fault{Lose: true}, 1}, "truncate": {Fault{Truncate: true}, 1}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Start(t, Options{}), http.DefaultTransport)
			w.Inject(CreateComment, 1, c.fault)
			_, _, _, err := w.try(w.api, "POST", "/repos/acme/shop/issues/1/comments", `{"body":"x"}`, "")
			if got := len(w.pull.AppComments()); err == nil || got != c.comments {
				t.Errorf("error %v with %d comments; want an error with %d", err, got, c.comments)
			}
			w.expect(w.api, "POST", "/repos/acme/shop/issues/1/comments", 201, "hello")
		})
	}
}

func TestReadsCanLag(t *testing.T) {
	w := offline(t, Options{})
	first := w.pull.Head()
	w.pull.Push(Files{"c.txt": "c\n"})
	w.pull.Trail(1)
	w.expect(w.api, "GET", "/repos/acme/shop/pulls/1", 200, first)
	w.expect(w.api, "GET", "/repos/acme/shop/pulls/1", 200, w.pull.Head())
	w.pull.LagList(1)
	w.expect(w.api, "POST", "/repos/acme/shop/issues/1/comments", 201, "")
	w.expect(w.api, "GET", "/repos/acme/shop/issues/1/comments", 200, "[]")
	w.expect(w.api, "GET", "/repos/acme/shop/issues/1/comments", 200, "hello")
}

func TestAFailedDeliveryCanBeFoundAndSentAgain(t *testing.T) {
	w := offline(t, Options{})
	var received []string
	w.DeliverTo(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Hub-Signature-256") == Signature(w.App().WebhookSecret, must(io.ReadAll(r.Body))) {
			received = append(received, r.Header.Get("X-Github-Delivery"))
		}
	}))
	w.opened.Record(502)
	w.expect(w.app, "GET", "/app/hook/deliveries", 200, `"id":3800000000000000001`)
	w.expect(w.app, "POST", "/app/hook/deliveries/3800000000000000001/attempts", 202, "")
	w.expect(w.app, "GET", "/app/hook/deliveries?per_page=1", 200, `"redelivery":true,"status":"OK"`)
	if len(received) != 1 || received[0] != w.opened.GUID {
		t.Errorf("received %v, want %s once", received, w.opened.GUID)
	}
}
