create function notification.book_provider_call(of_provider text)
returns interval
language sql
as $$
    update notification.provider_state s
    set next_call_at = greatest(s.next_call_at, clock_timestamp()) + l.call_gap
    from notification.provider_limit l where s.provider = of_provider and l.provider = of_provider
    returning greatest(s.next_call_at - l.call_gap - clock_timestamp(), '0');
$$;

comment on function notification.book_provider_call is
'Books the next call to a provider, and says how far off it is.';
