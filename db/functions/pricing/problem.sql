create type pricing.problem as (
    line integer,
    reason text,
    field text,
    option_id bigint,
    group_id text,
    bound numeric
);

comment on type pricing.problem is 'One reason, of wording.toml, why a cart cannot be ordered.';

create function pricing.make_problem(
    line integer, reason text, field text default null, option_id bigint default null,
    group_id text default null, bound numeric default null
)
returns pricing.problem
language sql immutable
return (line, reason, field, option_id, group_id, bound)::pricing.problem;

comment on function pricing.make_problem is 'A problem with only the details that it has.';
