package stats

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/testkit/browsertest"
)

func open(t *testing.T, r *Report, width int) context.Context {
	ctx := browsertest.Start(t, width, 900)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := r.WriteHTML(w); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(web.Close)
	if err := chromedp.Do(ctx, chromedp.Navigate(web.URL)); err != nil {
		t.Fatal(err)
	}
	return ctx
}

func evaluate[T int | float64 | string | bool](ctx context.Context, t *testing.T, expression string) T {
	t.Helper()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func TestThePageInABrowser(t *testing.T) {
	r := organisation(3000, 8, 12).report()
	ctx := open(t, r, 1200)
	browsertest.Picture(ctx, t, "stats")

	ratio := evaluate[float64](ctx, t, `((a, b) => a.offsetHeight / b.offsetHeight)(...document.querySelectorAll(".columns .bar"))`)
	if want := float64(r.Weeks[0].Seen) / float64(r.Weeks[1].Seen); math.Abs(ratio-want) > 0.02 {
		t.Errorf("the first bar is %.2f times the second, want %.2f", ratio, want)
	}
	if err := chromedp.Do(ctx, chromedp.Click(chromedp.CSS("#rule tbody tr:first-child td:nth-of-type(2) button"))); err != nil {
		t.Fatal(err)
	}
	first := r.Rules[0]
	shown := evaluate[string](ctx, t, `(list => list.querySelector("a").href + " " + list.innerText)(document.querySelector(":popover-open"))`)
	if !strings.HasPrefix(shown, first.newest[Observed][0].URL+" ") || !strings.Contains(shown, fmt.Sprintf("stats --rule %s --list observed", first.ID)) {
		t.Errorf("the number opens %q", shown)
	}
	browsertest.Picture(ctx, t, "stats-list")
}

func TestThePageKeepsTextAsTextAndFitsAPhone(t *testing.T) {
	text := `</dd><img src=x><script>document.title=1</script>` + strings.Repeat("long", 50)
	h := oneOfEach()
	h.add("acme/"+text, "eve", monday, outcome.Rule{ID: text, Asked: true, Wrong: wrongBy("eve", text)}).URL = "javascript:document.title=1"
	ctx := open(t, h.report(), 400)
	browsertest.Picture(ctx, t, "stats-phone")
	if live := evaluate[int](ctx, t, `document.querySelectorAll("img, script, link, [href^=javascript]").length`); live > 0 {
		t.Errorf("%d elements are live", live)
	}
	if said := evaluate[string](ctx, t, `document.querySelector("#remarks").textContent`); !strings.Contains(said, "wrong (1): "+text) {
		t.Errorf("the remarks are %q", said)
	}
	if evaluate[bool](ctx, t, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the page is wider than the window")
	}
}

func TestAnEmptyPageSaysSo(t *testing.T) {
	var page strings.Builder
	if err := new(history).report().WriteHTML(&page); err != nil || !strings.Contains(page.String(), nothing) || strings.Contains(page.String(), "<table") {
		t.Errorf("%v\n%s", err, &page)
	}
}
