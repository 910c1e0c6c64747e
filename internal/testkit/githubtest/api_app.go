package githubtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"time"
)

// firstAttemptID is far beyond what a float64 holds exactly, as real ids are.
const firstAttemptID int64 = 3_800_000_000_000_000_001

type wireApp struct {
	ID          int64       `json:"id"`
	Slug        string      `json:"slug"`
	Name        string      `json:"name"`
	Owner       *wireUser   `json:"owner"`
	HTMLURL     string      `json:"html_url"`
	Permissions Permissions `json:"permissions"`
	Events      []string    `json:"events"`
}

func (h *Hub) wireApp() wireApp {
	pages := "/apps/"
	if h.options.Enterprise {
		pages = "/github-apps/"
	}
	return wireApp{h.app.ID, h.app.Slug, h.app.Slug, userOf(h.app.Owner), h.web + pages + h.app.Slug, h.app.Permissions, h.app.Events}
}

func (h *Hub) getApp(*call) answer { return reply(http.StatusOK, h.wireApp()) }

func (h *Hub) listInstallations(c *call) answer {
	var all []*wireInstallation
	for _, in := range h.installations {
		if !in.removed {
			all = append(all, in.wire())
		}
	}
	return linked(pageOf(h, c, all))
}

type wireHookConfig struct {
	URL         string `json:"url"`
	ContentType string `json:"content_type"`
	Secret      string `json:"secret,omitempty"`
}

func (h *Hub) getHookConfig(*call) answer {
	config := wireHookConfig{URL: h.app.WebhookURL, ContentType: h.app.ContentType}
	if h.app.WebhookSecret != "" {
		config.Secret = "********"
	}
	return reply(http.StatusOK, config)
}

func (h *Hub) editHookConfig(c *call) answer {
	var asked wireHookConfig
	if json.Unmarshal(c.body, &asked) != nil {
		return badJSON()
	}
	h.app.WebhookURL = cmp.Or(asked.URL, h.app.WebhookURL)
	h.app.ContentType = cmp.Or(asked.ContentType, h.app.ContentType)
	h.app.WebhookSecret = cmp.Or(asked.Secret, h.app.WebhookSecret)
	return h.getHookConfig(c)
}

type wireSent struct {
	Payload payload `json:"payload"`
}

type wireAttempt struct {
	ID           int64     `json:"id"`
	GUID         string    `json:"guid"`
	DeliveredAt  time.Time `json:"delivered_at"`
	Redelivery   bool      `json:"redelivery"`
	Status       string    `json:"status"`
	StatusCode   int       `json:"status_code"`
	Event        string    `json:"event"`
	Action       *string   `json:"action"`
	Installation *int64    `json:"installation_id"`
	Repository   *int64    `json:"repository_id"`
	Request      *wireSent `json:"request,omitempty"`
}

func (h *Hub) wireAttempt(index int) wireAttempt {
	a := h.attempts[index]
	w := wireAttempt{
		ID: firstAttemptID + int64(index), GUID: a.GUID, DeliveredAt: a.at, Redelivery: a.again,
		Status: "Invalid HTTP Response: " + strconv.Itoa(a.status), StatusCode: a.status, Event: a.Event, Action: nullable(a.payload.Action),
	}
	switch a.status / 100 {
	case 0:
		w.Status = "timed out"
	case 2:
		w.Status = "OK"
	}
	if in := a.payload.Installation; in != nil {
		w.Installation = &in.ID
	}
	if repo := a.payload.Repository; repo != nil {
		w.Repository = &repo.ID
	}
	return w
}

// listDeliveries pages newest first. A cursor is the number of attempts that are still to come.
func (h *Hub) listDeliveries(c *call) answer {
	if h.options.NoDeliveriesAPI {
		return notFound()
	}
	left, size := min(c.query("cursor", len(h.attempts)), len(h.attempts)), min(c.query("per_page", 30), 100)
	page, link := []wireAttempt{}, ""
	for ; left > 0 && len(page) < size; left-- {
		page = append(page, h.wireAttempt(left-1))
	}
	if left > 0 {
		link = h.link(c, "cursor", strconv.Itoa(left), "next")
	}
	return linked(page, link)
}

func (h *Hub) withAttempt(c *call, use func(index int) answer) answer {
	index := c.number(0) - firstAttemptID
	if h.options.NoDeliveriesAPI || index < 0 || index >= int64(len(h.attempts)) {
		return notFound()
	}
	return use(int(index))
}

func (h *Hub) getDelivery(c *call) answer {
	return h.withAttempt(c, func(index int) answer {
		w := h.wireAttempt(index)
		w.Request = &wireSent{h.attempts[index].payload}
		return reply(http.StatusOK, w)
	})
}

// redeliver sends before it answers, which GitHub need not, so that a simulation stays in order.
func (h *Hub) redeliver(c *call) answer {
	return h.withAttempt(c, func(index int) answer {
		delivery := h.attempts[index].Delivery
		h.mu.Unlock()
		defer h.mu.Lock()
		delivery.Send()
		return reply(http.StatusAccepted, struct{}{})
	})
}
