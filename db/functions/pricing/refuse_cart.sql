create function pricing.refuse_cart(cart pricing.matched_cart, problems pricing.problem[])
returns void
language plpgsql stable
as $$
declare
    short_lines integer[] := array(
        select distinct p.line from unnest(
            pricing.find_option_limit_problems(cart.lines, left_out => problems)
            || pricing.find_option_limit_problems(cart.second_halves, left_out => problems)
        ) p
        where p.reason in ('OPTION_BELOW_MIN.line', 'GROUP_BELOW_MIN.line')
    );
begin
    perform platform.refuse(
        422, 'INVALID_CART.problems', 'lines',
        details => (
            select jsonb_agg(document order by p.line, document ->> 'code', document)
            from unnest(problems) p, jsonb_strip_nulls(to_jsonb(p) - 'bound' - 'reason' || jsonb_build_object(
                'code', split_part(p.reason, '.', 1),
                'message', platform.say(p.reason, jsonb_build_object('limit', p.bound)),
                'limit', p.bound,
                'can_drop', case when p.option_id is not null then p.line <> all(short_lines) end
            )) document
        )
    );
end;
$$;

comment on function pricing.refuse_cart is
'Raises a cart''s problems. Of each with an option, it says whether its line would do without such options.';
