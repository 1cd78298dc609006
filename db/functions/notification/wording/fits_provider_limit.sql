create function notification.fits_provider_limit(letter_text text, of_provider text)
returns boolean
language sql stable
as $$
    select notification.utf16_length(letter_text) <= l.max_length
    from notification.provider_limit l where l.provider = of_provider;
$$;

comment on function notification.fits_provider_limit is 'Whether a provider takes a text of this length.';
