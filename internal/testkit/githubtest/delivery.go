package githubtest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"time"
)

// Delivery is a webhook that GitHub is ready to send, any number of times.
type Delivery struct {
	GUID  string
	Event string

	hub     *Hub
	payload payload
	tried   bool
}

// attempt is one sending of a delivery.
type attempt struct {
	*Delivery
	at     time.Time
	status int
	again  bool
}

func (h *Hub) delivery(event string, body payload) *Delivery {
	id := h.nextID()
	return &Delivery{GUID: fmt.Sprintf("%08x-0000-11f1-8000-%012x", id, id), Event: event, hub: h, payload: body}
}

func (r *Repo) event(event, sender string, body payload) *Delivery {
	body.Repository, body.Sender = r.wire(), userOf(sender)
	if in := r.installation(); in != nil {
		body.Installation = &wireInstallation{ID: in.ID}
	}
	return r.hub.delivery(event, body)
}

// Ping is the event that GitHub sends to a new webhook.
func (h *Hub) Ping() *Delivery {
	defer h.lock()()
	return h.delivery("ping", payload{Zen: "Ask, and never block."})
}

// Echoes returns, once each, the events that writes through the API gave rise to.
func (h *Hub) Echoes() []*Delivery {
	defer h.lock()()
	echoes := h.echoes
	h.echoes = nil
	return echoes
}

// DeliverTo hands deliveries to a handler. Without one they go over HTTP to the App's WebhookURL.
func (h *Hub) DeliverTo(receiver http.Handler) {
	defer h.lock()()
	h.receiver = receiver
}

// Payload is the event's JSON.
func (d *Delivery) Payload() []byte { return must(json.Marshal(d.payload)) }

// Request returns the delivery as a signed request to the address, in the App's content type.
func (d *Delivery) Request(ctx context.Context, address string) *http.Request {
	app := d.hub.App()
	body, contentType := d.Payload(), "application/json"
	if app.ContentType == "form" {
		body, contentType = []byte(url.Values{"payload": {string(body)}}.Encode()), "application/x-www-form-urlencoded"
	}
	r := must(http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body)))
	r.Header.Set("Content-Type", contentType)
	r.Header.Set("X-Github-Event", d.Event)
	r.Header.Set("X-Github-Delivery", d.GUID)
	r.Header.Set("X-Github-Hook-Installation-Target-Id", strconv.FormatInt(app.ID, 10))
	if app.WebhookSecret != "" {
		r.Header.Set("X-Hub-Signature-256", Signature(app.WebhookSecret, body))
	}
	return r
}

// Signature is the X-Hub-Signature-256 of a body.
func Signature(secret string, body []byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	return "sha256=" + hex.EncodeToString(mac.Sum(nil))
}

// Send delivers the event, lists the attempt in the deliveries API, and
// returns the receiver's status: 0 if it gave none.
func (d *Delivery) Send() int {
	d.hub.mu.Lock()
	receiver, address := d.hub.receiver, d.hub.app.WebhookURL
	d.hub.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	status := 0
	if receiver != nil {
		recorder := httptest.NewRecorder()
		receiver.ServeHTTP(recorder, d.Request(ctx, cmp.Or(address, "/webhook")))
		status = recorder.Code
	} else if response, err := http.DefaultClient.Do(d.Request(ctx, address)); err == nil {
		status = response.StatusCode
		_ = response.Body.Close()
	}
	d.Record(status)
	return status
}

// Record lists an attempt that ended with this status, and sends nothing:
// 502, or 0 for a time-out, is a delivery during downtime.
func (d *Delivery) Record(status int) {
	defer d.hub.lock()()
	d.hub.attempts = append(d.hub.attempts, attempt{d, d.hub.now().Truncate(time.Second), status, d.tried})
	d.tried = true
}
