create function ordering.mark_droppable_options(
    problems jsonb[], cart ordering.cart, listing storefront.listing, matches ordering.cart_match[]
)
returns jsonb[]
language plpgsql stable
as $$
declare
    untroubled ordering.cart_match[] := array(
        select m from unnest(matches) m
        where (m.line, m.option_id) not in (
            select (p -> 'line')::integer, (p -> 'option_id')::bigint
            from unnest(problems) p where p ? 'option_id'
        )
    );
    short_lines jsonb[] := array(
        select distinct p -> 'line' from unnest(ordering.limit_problems(cart, listing, untroubled)) p
        where p ->> 'code' in ('OPTION_BELOW_MIN', 'GROUP_BELOW_MIN')
    );
begin
    return array(
        select case
            when p ? 'option_id' then p || jsonb_build_object('can_drop', p -> 'line' <> all(short_lines))
            else p
        end
        from unnest(problems) p
    );
end;
$$;

comment on function ordering.mark_droppable_options is
'Says of each problem with an option whether its line has all that it requires without such options.';
