create view customer.problem (subject, message) as
select
    'guests' as subject,
    format(
        'Nobody can sign in for %s min: the last 24 hours have used up login_codes_per_day.',
        ceil(w.seconds / 60.0)
    ) as message
from customer.reached_code_limit(null, null) as w;

comment on view customer.problem is 'What keeps every guest from signing in, in plain words.';
