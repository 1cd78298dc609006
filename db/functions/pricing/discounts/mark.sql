create type pricing.mark as (
    set_id bigint,
    slot bigint
);

comment on type pricing.mark is 'The set and the slot that a guest chose a line for.';

create function pricing.read_marks(sent_lines jsonb, occasion pricing.occasion)
returns pricing.mark[]
language plpgsql stable
as $$
begin
    if not sent_lines @? '$[*].set_id' then
        return null;
    end if;
    return array(
        select (
            r.id, case when r.id is not null then pricing.cart_number(l.value -> 'slot') end
        )::pricing.mark
        from jsonb_array_elements(sent_lines) with ordinality l
        left join pricing.current_rules() r on r.id = pricing.cart_number(l.value -> 'set_id')
            and r.kind = 'SET' and pricing.why_not_now(r, occasion) is null
        order by l.ordinality
    );
end;
$$;

comment on function pricing.read_marks is
'The mark of each line. That of a set which no longer runs, as in an order made again, binds it to nothing.';
