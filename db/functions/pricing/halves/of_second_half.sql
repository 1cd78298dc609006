create function pricing.of_second_half(problems pricing.problem[])
returns pricing.problem[]
language sql stable
as $$
    select array(
        select pricing.make_problem(
            p.line, p.reason, concat_ws('.', 'second_half', p.field), p.option_id, p.group_id, p.bound
        )
        from unnest(problems) p
    );
$$;

comment on function pricing.of_second_half is 'The same problems, with a field that names the second half.';
