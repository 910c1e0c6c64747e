package mask_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/source"
)

func masked(file, line string) string { return mask.File{Language: source.LanguageOf(file)}.Line(line) }

func TestPasswordsAreHidden(t *testing.T) {
	for file, lines := range map[string][]string{
		"a.py": {
			`password = "§"`, `run(f"PGPASSWORD=§ pg_dump {name}")`, `run("mysql -uroot -p§ shop")`, `run(["psql", "--password", "§"])`,
			`os.getenv("DB_PASSWORD", "§")`, `os.environ.get("DB", "§")`, `get(url, auth=("ann", "§"))`, `connect("db", "ann", "§")`,
			`create_engine("postgres://ann:§@db/shop")`, `connect("host=db user=ann password=§")`, `get("https://a.example/x?key=§&b=1")`,
			`execute("ALTER USER ann WITH PASSWORD '§'")`, `execute("INSERT INTO users VALUES ('ann', '§')")`, `x = 1  # the password is §`,
			`headers = {"Authorization": "Bearer §"}`, `SIGNING_KEY = b'§'`, `Column("password", String, default="§")`, `if given == "§":`,
			`log("Could not log in with password: §")`, `query = """§`, `user.set_password("§")`, `Redis.from_url("redis://:§@cache:6379")`,
		},
		"a.js":       {"jwt.sign(claims, `§`)", `const key = process.env.KEY ?? '§'`, `ok ? "§" : other`, `exec("redis-cli -a § flushall")`},
		"a.go":       {`sql.Open("mysql", "ann:§@tcp(db:3306)/shop")`, `var key = []byte("§")`, `r.SetBasicAuth("ann", "§")`, "Host string `json:\"host\" default:\"§\"`", "Pass string `json:\"pass\" default:\"§\"`"},
		"a.java":     {`@Value("${mail.user:§}")`, `send("AUTH §")`},
		"a.cs":       {`new SqlConnection("Server=db;User Id=sa;Password=§;");`},
		"a.rb":       {`ENV.fetch("SMTP_PASS") { "§" }`, `User.where(password: '§')`},
		"a.sql":      {`CREATE USER ann IDENTIFIED BY '§';`, `CREATE USER ann IDENTIFIED BY "§";`},
		"a.sh":       {`PGPASSWORD=§ psql`, `mysql --password §`, `mysql -p§`, `curl -u ann:§ https://a.example`, `echo § | docker login --password-stdin`, `x=${DB_PASS:-§}`},
		"a.yaml":     {`  password: §`, `  value: §`, `  - POSTGRES_PASSWORD=§`, `url: amqp://ann:§@queue/`},
		"Dockerfile": {`ENV API_KEY §`},
		"a.xml":      {`<password>§</password>`, `<add key="db" value="§"/>`},
		"a.md":       {`The password is §`, `export TOKEN=§`},
	} {
		for _, line := range lines {
			for _, password := range []string{"walnuts", "Tr0ub4dor", "walnuts2024", "Wal-nuts!9"} {
				if got := masked(file, strings.ReplaceAll(line, "§", password)); strings.Contains(got, password[1:6]) {
					t.Errorf("%s: %s", file, got)
				}
			}
		}
	}
}

func TestCodeStaysReadable(t *testing.T) {
	for file, lines := range map[string][]string{
		"a.py": {
			`op.drop_column("users", "password_hash")`, `@app.route("/auth/reset-password/<int:id>", methods=["POST"])`,
			`secret = os.environ["SIGNING_SECRET"]`, `os.getenv("TOKEN_TTL", "3600")`, `get("https://rates.example.com/v1/today", timeout=30)`,
			`execute("SELECT * FROM users WHERE name = '" + name + "' AND age > 3")`, `execute(f"DELETE FROM t1 WHERE id = '{given}'")`,
			`raise ValueError("The amount must be positive")`, `token = read_token(request)  # don't log it`, `hashlib.new("md5")`,
			`connect(password=password, port=5432)`, `migrations.RemoveField(model_name="user", name="nick")`,
		},
		"a.js": {"router.post(`/orders/${id}/refund`, requireAuth)", `import x from "left-pad"`, `const s3Client = base64Encode(a)`},
		"a.go": {`mux.HandleFunc("DELETE /v1/orders/{id}", h.remove)`, `return fmt.Errorf("could not charge %s: %w", id, err)`,
			"Hash string `json:\"password_hash,omitempty\" split:\"true\"`", `settings.SetDefault("mail.password", "")`, `auth.Handle("/in", in).Methods("POST")`, "Nick string `json:\"nick,omitempty\" db:\"nick\"`", `stats.Incr("orders.paid")`},
		"a.java": {`@PreAuthorize("hasRole('ADMIN')")`, `@Value("${jobs.poll-seconds:30}")`, `if (text.equals("timeout expired") || kind.equals("row_locked"))`, `@Scheduled(cron = "0 */5 * * * *")`},
		"a.php":  {`run("{$offset}")`},
		"a.cs":   {`UPDATE "Orders" SET x = 1`},
		"a.rb":   {`run("#{params[:word].strip}")`, `remove_column :users, :api_token`, `add_index "orders", ["shop_id", "number"]`},
		"a.sql":  {`ALTER TABLE "users" DROP COLUMN "reset_token";`},
		"a.yaml": {`image: postgres:16`, `password: ${{ secrets.DB }}`, `timeout: 30s`, `uses: actions/checkout@v4`},
	} {
		for _, line := range lines {
			if got := masked(file, line); got != line {
				t.Errorf("%s: %s\nbecame %s", file, line, got)
			}
		}
	}
}

func TestDeclaredNamesShowUnlessTheLineIsAboutACredential(t *testing.T) {
	f := mask.File{Language: source.Python, Declares: func(name string) bool { return name == "refund" || name == "login" }}
	for line, want := range map[string]string{
		`send("refund", "walnuts")`: `send("refund", "****")`,
		`login(ann, "refund")`:      `login(ann, "****")`,
		`password: walnuts`:         `password: ****`,
	} {
		if got := f.Line(line); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestValue(t *testing.T) {
	if got := mask.Value("SMTP_PORT", "587") + " " + mask.Value("SMTP_PASSWORD", "587") + " " + mask.Value("X", "walnuts"); got != "587 **** ****" {
		t.Error(got)
	}
}

func TestMaskingOnlyTakesAway(t *testing.T) {
	pieces := []string{`"`, `'`, "`", `\`, " ", "=", ":", "@", "//", "/", "password", "x9y", "SELECT ", "${a}", "[", "]", "(", "-p", "é", "://"}
	for seed := range 3000 {
		line := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Example(seed), "")
		for _, file := range []string{"a.js", "a.yaml", "a.md"} {
			rest := line
			for shown := range strings.SplitSeq(masked(file, line), mask.Stars) {
				_, after, found := strings.Cut(rest, shown)
				if !found {
					t.Fatalf("%s: %q became %q", file, line, masked(file, line))
				}
				rest = after
			}
		}
	}
}

func TestWordsRunTogetherShowOnlyAsAModelsName(t *testing.T) {
	const line = `add_user(model_name="subscriptionrenewalreminder", "walnutsandalmondsandhazelnuts")`
	got := mask.File{Language: source.Python, Schema: true}.Line(line)
	if got != `add_user(model_name="subscriptionrenewalreminder", "****")` {
		t.Error(got)
	}
}
