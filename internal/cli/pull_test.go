package cli

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzPullAddress(f *testing.F) {
	const dotCom = "acme/shop.js 12 https://api.github.com true"
	for text, want := range map[string]string{
		"https://github.com/acme/shop.js/pull/12":                  dotCom,
		"HTTPS://WWW.GitHub.com/acme/shop.js/pull/12/":             dotCom,
		"http://github.com/acme/shop.js/pull/12.diff":              dotCom,
		"github.com/acme/shop.js/pull/12#issuecomment-3":           dotCom,
		"https://acme.ghe.com/acme/.github/pull/1":                 "acme/.github 1 https://api.acme.ghe.com true",
		"https://git.example/acme/shop/pull/1":                     "acme/shop 1 https://git.example/api/v3 false",
		"https://github.com.example/acme/shop/pull/1":              "acme/shop 1 https://github.com.example/api/v3 false",
		"https://github.com@git.example/acme/shop/pull/1":          "",
		"https://github.com/acme/../pull/1":                        "",
		"https://github.com/acme/shop/pull/0":                      "",
		"https://github.com/acme/shop/pull/1234567890123456789012": "",
		"ssh://github.com/acme/shop/pull/1":                        "",
	} {
		f.Setenv("WALKTHROUGH_GITHUB_API_URL", "")
		f.Setenv("GH_HOST", "")
		got := ""
		if address, err := parsePullAddress(text); err == nil {
			apiURL, trusted := address.access()
			got = fmt.Sprint(address.repo, " ", address.number, " ", apiURL, " ", trusted)
		}
		if got != want {
			f.Errorf("%s gives %q, want %q", text, got, want)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := parsePullAddress(text)
		if err != nil {
			return
		}
		name := address.repo.String()
		if address.number < 1 || strings.Count(name, "/") != 1 || strings.Trim(address.repo.Name, ".") == "" || strings.ContainsAny(name, "?#% \n") {
			t.Errorf("%q gives %s and %d", text, name, address.number)
		}
	})
}
