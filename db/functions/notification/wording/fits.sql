create function notification.fits(letter_text text, of_provider text)
returns boolean
language sql stable
as $$
    select notification.width(letter_text) <= l.max_length
    from notification.provider_limit l where l.provider = of_provider;
$$;

comment on function notification.fits is 'Whether a provider takes a text of this length.';
