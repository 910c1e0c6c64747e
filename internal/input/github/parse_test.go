package github

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/text/encoding/unicode"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestKeyForms(t *testing.T) {
	text := string(githubtest.New(githubtest.Options{}).App().PrivateKey)
	want, err := ParseKey([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	pkcs8, _ := x509.MarshalPKCS8PrivateKey(want)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	encoded := base64.StdEncoding.EncodeToString([]byte(text))
	for name, form := range map[string]string{
		"PKCS#8": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: pkcs8})),
		"CRLF":   strings.ReplaceAll(text, "\n", "\r\n"), "BOM": "\ufeff" + text, "UTF-16": wide,
		"escapes": strings.ReplaceAll(text, "\n", `\n`), "quoted escapes": fmt.Sprintf("%q", strings.ReplaceAll(text, "\n", "\r\n")),
		"base64": encoded, "wrapped base64": encoded[:76] + "\n" + encoded[76:] + "\n",
	} {
		if got, err := ParseKey([]byte(form)); err != nil || !got.Equal(want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := ParseKey([]byte(text[:200])); err == nil || strings.Contains(err.Error(), text[40:60]) {
		t.Errorf("half a key: %v", err)
	}
}

func FuzzParseKey(f *testing.F) {
	f.Add([]byte(`"-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----"`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if key, err := ParseKey(data); (key == nil) == (err == nil) {
			t.Fatal(key, err)
		}
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		status       int
		header, body string
		want         Cause
	}{
		{502, "", "<html>", Transient},
		{429, "", "", RateLimited},
		{403, "Retry-After", `{"message":"Forbidden"}`, RateLimited},
		{403, "X-Ratelimit-Remaining", `{"message":"Forbidden"}`, RateLimited},
		{422, "", `{"message":"Validation Failed","errors":[{"code":"abuse","message":"was submitted too quickly"}]}`, RateLimited},
		{422, "", `{"message":"Validation Failed","errors":["Body is too long"]}`, Invalid},
		{403, "X-Ratelimit-Remaining", `{"message":"Unable to create comment because issue is locked."}`, Locked},
		{403, "", `{"message":"Resource not accessible by integration"}`, Forbidden},
		{410, "", `{"message":"This issue was deleted"}`, NotFound},
	} {
		got := refusal(&http.Response{StatusCode: c.status, Header: http.Header{c.header: {"0"}}}, []byte(c.body))
		if got.Cause != c.want || got.MayHaveLanded != (c.want == Transient) {
			t.Errorf("%d %s: %+v", c.status, c.body, got)
		}
	}
}

func TestUnstatedWaitGrows(t *testing.T) {
	var limit rateLimit
	for _, want := range []time.Duration{time.Minute, 2 * time.Minute, 4 * time.Minute} {
		for range 2 { // the second was under way already
			if got := limit.reached(http.Header{}); got.Round(time.Minute) != want {
				t.Fatalf("%v, want %v", got, want)
			}
		}
		limit.until = time.Now().Add(-time.Second)
		limit.passed(http.Header{})
	}
}

func FuzzRefusal(f *testing.F) {
	f.Add(uint8(3), []byte(`{"message":"a\nb","errors":[{"code":"c"},7]}`), "20", "1800000000")
	f.Fuzz(func(t *testing.T, status uint8, body []byte, after, reset string) {
		header := http.Header{"Retry-After": {after}, "X-Ratelimit-Reset": {reset}, "X-Ratelimit-Remaining": {"0"}}
		e := refusal(&http.Response{StatusCode: 400 + int(status), Header: header}, body)
		if wait := new(rateLimit).reached(header); strings.Contains(e.Message, "\n") || len(e.Message) > 500 || wait > longestWait {
			t.Fatalf("%q, %v", e.Message, wait)
		}
	})
}

func TestCacheIsBoundedAndABurstLeavesTheRulesInIt(t *testing.T) {
	const most = 1 << 20
	cache := responses{newResponseStore(most), 1}
	for _, kind := range []string{"contents", "pulls"} {
		for i := range 1000 {
			cache.Set(fmt.Sprintf("/repos/acme/shop/%s/%d", kind, i), make([]byte, 10_000))
		}
	}
	var held [2]int
	for i, part := range []*otter.Cache[cacheKey, []byte]{cache.store.contents, cache.store.others} {
		part.CleanUp()
		for _, response := range part.All() {
			held[i] += len(response)
		}
	}
	if held[0]+held[1] > most || held[0] < most/2 {
		t.Fatalf("it holds %v bytes", held)
	}
}
