package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/gittest"
)

// dialect is how one language writes a service's everyday code. In its texts, $a and $b are nouns, $A is a type,
// $v a verb and $n a number; | ends a line. The statements hold the words that rules look for, as real code does.
type dialect struct {
	path, open, close string
	statements        []string
}

func dialects() []dialect {
	return []dialect{
		{"internal/$a/$b_%d.go", "func (s *Service) $v$A(ctx context.Context, id string) (*$A, error) {", "\treturn $a, nil|}", []string{
			"\t$a, err := s.store.Find$A(ctx, id)|\tif err != nil {|\t\treturn nil, fmt.Errorf(\"loading $a %s: %w\", id, err)|\t}",
			"\tfor _, $b := range $a.Items {|\t\ttotal += $b.Amount * $n|\t}", "\t// The $a keeps its $b until the next run.",
			"\t$b := new$A($a.ID, $n)", "\ts.log.Info(\"$v $a\", \"id\", id, \"$b\", $b)", "\tif $a.Status == Status$A {|\t\treturn $b, nil|\t}",
			"\trows, err := s.db.QueryContext(ctx, \"SELECT id FROM $as WHERE $b_id = ? LIMIT $n\", id)", "\t$a.UpdatedAt = time.Now()",
		}},
		{"web/src/$a/$b%d.ts", "export async function $v$A(id: string): Promise<$A> {", "  return $a;|}", []string{
			"  const $a = await repo.$b.findOne({ where: { id } });", "  if (!$a) {|    throw new NotFoundError(`no $a ${id}`);|  }",
			"  const $bs = $a.items.filter((item) => item.$b > $n).map(to$A);", "  // The $a keeps its $b until the next run.",
			"  try {|    await client.$v$A($a, { timeout: $n });|  } catch (error) {|    logger.warn(\"$v failed\", { error });|  }", "  $a.$b = $b ?? $n;",
		}},
		{"app/$a/$b_%d.py", "def $v_$a(session, $b_id):", "    return $a", []string{
			"    $a = session.query($A).filter_by(id=$b_id).first()", "    if $a is None:|        raise ValueError(f\"no $a {$b_id}\")",
			"    for $b in $a.$bs:|        total += $b.amount * $n", "    # The $a keeps its $b until the next run.",
			"    $b = $A(name=$a.name, limit=$n)", "    session.add($b)|    session.commit()", "    log.info(\"$v %s\", $a.id)",
		}},
		{"src/main/java/shop/$a/$A%d.java", "    public $A $v$A(long id) {", "        return $a;|    }", []string{
			"        $A $a = repository.findById(id).orElseThrow();", "        if ($a.get$A() > $n) {|            throw new IllegalStateException(\"too many $bs\");|        }",
			"        List<$A> $bs = $a.getItems().stream().map($A::from).toList();", "        /* The $a keeps its $b until the next run. */",
			"        $a.set$A($b);|        repository.save($a);",
		}},
		{"app/services/$a/$b_%d.rb", "  def $v_$a(params)", "    $a|  end", []string{
			"    $a = organization.$as.find_by(id: params[:$b_id])", "    return failure(\"$a\") unless $a", "    # The $a keeps its $b until the next run.",
			"    $a.$bs.each do ¦$b¦|      total += $b.amount_cents * $n|    end", "    $a.update!($b: params[:$b])", "    $AJob.perform_later($a)",
		}},
	}
}

// generator writes the same code on every run.
type generator struct{ *rand.Rand }

func (g generator) pick(words string) string {
	list := strings.Fields(words)
	return list[g.IntN(len(list))]
}

func (g generator) fill(text string) []string {
	const nouns = "order invoice customer plan coupon report event member address product shipment refund quote note folder team"
	kind := g.pick(nouns)
	return strings.Split(strings.NewReplacer(
		"$a", g.pick(nouns), "$b", g.pick(nouns), "$A", strings.ToUpper(kind[:1])+kind[1:], "$n", fmt.Sprint(g.IntN(500)),
		"$v", g.pick("load create update build apply send list merge close sync"), "|", "\n", "¦", "|").Replace(text), "\n")
}

// functions returns whole functions of exactly n lines together, for an n of 8 or more.
func (g generator) functions(d dialect, n int) []string {
	var lines []string
	for len(lines) < n {
		end := len(lines) + 17
		if n-end < 8 {
			end = n
		}
		closing := append(g.fill(d.close), "")
		lines = append(lines, g.fill(d.open)...)
		for left := end - len(closing); len(lines) < left; {
			if statement := g.fill(d.statements[g.IntN(len(d.statements))]); len(lines)+len(statement) <= left {
				lines = append(lines, statement...)
			}
		}
		lines = append(lines, closing...)
	}
	return lines
}

// generateChange makes a packed repository whose last commit adds some 34 lines to each of so many files.
func generateChange(tb testing.TB, files int, modified bool) *gittest.Repo {
	g := generator{rand.New(rand.NewPCG(7, 8))}
	before, after := map[string]string{}, map[string]string{}
	for i := range files {
		d := dialects()[i%len(dialects())]
		path := fmt.Sprintf(g.fill(d.path)[0], i)
		if !modified {
			after[path] = strings.Join(g.functions(d, 34), "\n") + "\n"
			continue
		}
		before[path], after[path] = g.edit(d)
	}
	r := gittest.New(tb)
	r.Commit("Start", before)
	r.Commit("Extend the services", after)
	r.Git("repack", "-a", "-d", "--quiet")
	return r
}

// edit returns a file of 204 lines, and the same with one more function, a few more statements and some lines replaced.
func (g generator) edit(d dialect) (before, after string) {
	var old, edited []string
	for n := range 12 {
		function := g.functions(d, 17)
		old, edited = append(old, function...), append(edited, function[0])
		if n%4 == 0 {
			for added := len(edited) + 4; len(edited) < added; {
				edited = append(edited, g.fill(d.statements[g.IntN(len(d.statements))])...)
			}
			function[2] = strings.Replace(function[2], "e", "es", 1)
		}
		if edited = append(edited, function[1:]...); n == 6 {
			edited = append(edited, g.functions(d, 17)...)
		}
	}
	return strings.Join(old, "\n") + "\n", strings.Join(edited, "\n") + "\n"
}

// generateHistory makes a packed repository of 5,000 files, and then so many commits that each edit one to ten of them.
// Every tenth also drops a column, so that rules look through the whole repository.
func generateHistory(tb testing.TB, commits int) *gittest.Repo {
	g := generator{rand.New(rand.NewPCG(7, 8))}
	var paths []string
	before, after := map[string]string{}, map[string]string{}
	for i := range 5000 {
		d := dialects()[i%len(dialects())]
		paths = append(paths, fmt.Sprintf(g.fill(d.path)[0], i))
		before[paths[i]], after[paths[i]] = g.edit(d)
	}
	r := gittest.New(tb)
	r.Commit("Start", before)
	for i := range commits {
		files := map[string]string{}
		for _, path := range paths[10*i:][:1+g.IntN(10)] {
			files[path] = after[path]
		}
		if i%10 == 0 {
			files[fmt.Sprintf("db/migrations/%03d.sql", i)] = fmt.Sprintf("ALTER TABLE orders DROP COLUMN note_%d;\n", i)
		}
		r.Commit("Extend the services", files)
	}
	r.Git("repack", "-a", "-d", "--quiet")
	return r
}
