version: 1
max_questions: 5
closing:
  - What did you leave unchanged on purpose?
  - What signal after rollout would show that this failed?
