create type pricing.verdict as (
    promotion_id bigint,
    name text,
    reason text,
    amount numeric,
    amount_left numeric,
    needs_sign_in boolean
);

comment on type pricing.verdict is
'Why a promotion does not apply, or no reason if it does; what it gives or would; and what a cart lacks.';

create function pricing.render_verdict(verdict pricing.verdict)
returns json
language plpgsql stable
as $$
begin
    return json_build_object(
        'promotion_id', verdict.promotion_id, 'name', verdict.name, 'is_applied', verdict.reason is null,
        'reason', verdict.reason,
        'message', case when verdict.reason is not null then pricing.say_verdict(verdict) end,
        'amount', verdict.amount, 'amount_left', verdict.amount_left, 'needs_sign_in', verdict.needs_sign_in
    );
end;
$$;

comment on function pricing.render_verdict is 'A verdict as the API gives it.';

create function pricing.say_verdict(verdict pricing.verdict)
returns text
language sql stable
return platform.say(
    'PROMOTION.' || lower((verdict).reason),
    jsonb_build_object('left', replace(((verdict).amount_left * 0.01)::text, '.00', ''))
);

comment on function pricing.say_verdict is 'Why a promotion does not apply, in words for a guest.';
