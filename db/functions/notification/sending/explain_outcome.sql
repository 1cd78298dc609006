create function notification.explain_outcome(outcome_code text, reply jsonb)
returns text
language sql stable
as $$
    -- A provider may quote the phone or the code.
    select o.explanation
        || coalesce(' ' || left(regexp_replace(reply ->> 'description', '\d{4,}', '…', 'g'), 200), '')
    from notification.send_outcome o where o.code = outcome_code;
$$;

comment on function notification.explain_outcome is
'An outcome in plain words, and then in the provider''s own.';
