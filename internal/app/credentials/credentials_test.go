package credentials

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestSavedOnceForTheOwnerAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "credentials.json")
	if err := CanSave(path); err != nil {
		t.Fatal(err)
	}
	if _, found, err := Load(path); found || err != nil {
		t.Fatalf("before saving: found %v, %v", found, err)
	}
	want := Credentials{AppID: 7, PrivateKey: "a\nkey\n", WebhookSecret: "s", APIURL: "https://ghe.example/api/v3"}
	if err := Save(path, want); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{CanSave(path), Save(path, Credentials{AppID: 8})} {
		if !errors.Is(err, fs.ErrExist) {
			t.Errorf("a second time: %v, want that the file exists", err)
		}
	}
	if got, found, err := Load(path); got != want || !found || err != nil {
		t.Errorf("Load = %+v, %v, %v", got, found, err)
	}
	for _, name := range []string{path, filepath.Dir(path)} {
		if info, _ := os.Stat(name); info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
	}
}

func TestFilesAsPeopleLeaveThem(t *testing.T) {
	const good = "{\r\n\"version\": 1, \"app_id\": 7, \"private_key\": \"k\"}\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(good)
	for text, problem := range map[string]string{
		"\ufeff" + good:                   "",
		utf16:                             "",
		"":                                "not the JSON",
		`{"version": 2, "app_id": "new"}`: "version 2",
		`{"version": 1}`:                  "app_id or private_key",
		strings.Repeat(" ", maxBytes+1):   "over 64 KiB",
	} {
		got, err := decode(strings.NewReader(text))
		if problem == "" && (err != nil || got.AppID != 7) || problem != "" && (err == nil || !strings.Contains(err.Error(), problem)) {
			t.Errorf("decode(%.40q) = %+v, %v; want the problem %q", text, got, err, problem)
		}
	}
}

// The file is as the setup of commit 33ca444 wrote it, but for the key's text.
func TestAFileOfVersion1OpensWhole(t *testing.T) {
	want := Credentials{AppID: 4242, PrivateKey: "a key\nof two lines\n", WebhookSecret: "secret-of-the-fake", APIURL: "http://127.0.0.1:46609"}
	if got, found, err := Load("testdata/version1.json"); got != want || !found || err != nil {
		t.Errorf("got %+v, %t, %v", got, found, err)
	}
}
