package pull_test

import (
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/input/pull"
)

func FuzzPullAddress(f *testing.F) {
	const dotCom = "acme/shop.js 12 https://api.github.com GH_TOKEN"
	getenv := func(name string) string { return strings.Replace(name, "GH_HOST", "git.acme.example", 1) }
	for text, want := range map[string]string{
		"https://github.com/acme/shop.js/pull/12":                  dotCom,
		"HTTPS://WWW.GitHub.com/acme/shop.js/pull/12/":             dotCom,
		"http://github.com/acme/shop.js/pull/12.diff":              dotCom,
		"github.com/acme/shop.js/pull/12#issuecomment-3":           dotCom,
		"https://acme.ghe.com/acme/.github/pull/1":                 "acme/.github 1 https://api.acme.ghe.com GH_TOKEN",
		"https://git.acme.example/acme/shop/pull/1":                "acme/shop 1 https://git.acme.example/api/v3 GH_ENTERPRISE_TOKEN",
		"https://git.example/acme/shop/pull/1":                     "acme/shop 1 https://git.example/api/v3 ",
		"https://github.com.example/acme/shop/pull/1":              "acme/shop 1 https://github.com.example/api/v3 ",
		"https://github.com@git.example/acme/shop/pull/1":          "",
		"https://github.com/acme/../pull/1":                        "",
		"https://github.com/acme/shop/pull/0":                      "",
		"https://github.com/acme/shop/pull/1234567890123456789012": "",
		"ssh://github.com/acme/shop/pull/1":                        "",
	} {
		got := ""
		if address, err := pull.ParseAddress(text); err == nil {
			access := address.Access("", getenv)
			got = fmt.Sprint(address.Repo, " ", address.Number, " ", access.APIURL, " ", access.Token)
		}
		if got != want {
			f.Errorf("%s gives %q, want %q", text, got, want)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := pull.ParseAddress(text)
		if err != nil {
			return
		}
		name := address.Repo.String()
		if address.Number < 1 || strings.Count(name, "/") != 1 || strings.Trim(address.Repo.Name, ".") == "" || strings.ContainsAny(name, "?#% \n") {
			t.Errorf("%q gives %s and %d", text, name, address.Number)
		}
	})
}
