create function notification.explain_outcome(outcome_code text, reply jsonb)
returns jsonb
language sql stable
as $$
    -- A provider may quote the phone or the code.
    select platform.sentence('PROVIDER.' || lower(outcome_code), jsonb_build_object(
        'said', left(regexp_replace(reply ->> 'description', '\d{4,}', '…', 'g'), 200)
    ))
    where outcome_code <> 'SENT';
$$;

comment on function notification.explain_outcome is
'An outcome in plain words, and then in the provider''s own.';
