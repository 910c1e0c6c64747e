package setup

import (
	"strings"
	"testing"
)

func TestPlanFromWhatPeopleType(t *testing.T) {
	const hook = "https://w.example/webhook"
	dotCom := Plan{WebhookURL: hook, WebURL: "https://github.com", APIURL: "https://api.github.com"}
	server := Plan{WebhookURL: hook, WebURL: "https://git.example", APIURL: "https://git.example/api/v3"}
	cloud := Plan{WebhookURL: hook, WebURL: "https://acme.ghe.com", APIURL: "https://api.acme.ghe.com"}
	for typed, want := range map[[4]string]Plan{
		{"https://w.example"}:    dotCom,
		{" HTTPS://w.example/ "}: dotCom,
		{"https://w.example/webhook/", "", "https://github.com/acme"}: dotCom,
		{hook, "", "https://git.example/"}:                            server,
		{hook, "", "", "https://git.example/api/v3/"}:                 server,
		{hook, "", "https://acme.ghe.com"}:                            cloud,
		{hook, "", "", "https://api.acme.ghe.com"}:                    cloud,
		{"http://w.example/bots", "@Acme", "https://git.example"}:     {"http://w.example/bots/webhook", "Acme", server.WebURL, server.APIURL, ""},
	} {
		if got, err := NewPlan(typed[0], typed[1], typed[2], typed[3]); got != want || err != nil {
			t.Errorf("%q gives %+v, %v; want %+v", typed, got, err, want)
		}
	}
}

func TestPlanNamesEachMistake(t *testing.T) {
	for typed, want := range map[[4]string]string{
		{}:                                       "--url is missing",
		{"w.example"}:                            "of the form https://HOST",
		{"https://localhost:8080"}:               "can't reach localhost",
		{"https://[::1]"}:                        "can't reach ::1",
		{"http://w.example"}:                     "use https",
		{"https://me:hunter2@w.example"}:         "no user name or password",
		{"https://w.example", "acme/shop"}:       "--org",
		{"https://w.example", "", "git.example"}: "--github-url",
		{"https://w.example", "", "", "api"}:     "--github-api-url",
	} {
		_, err := NewPlan(typed[0], typed[1], typed[2], typed[3])
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives %v; want %q", typed, err, want)
		}
	}
}
