create function storefront.reason_text(code text)
returns text
language sql immutable
return case code
    when 'RESTAURANT_OFF' then 'The restaurant, or its franchisee, is not active.'
    when 'DRAFT' then 'The product is a draft.'
    when 'ARCHIVED' then 'The product is archived.'
    when 'SECRET' then 'The product is secret: it is sold only by its link.'
    when 'UNPLACED' then 'The product is in no active category today.'
    when 'NO_VARIANT' then 'The product has no variant.'
    when 'VARIANT_DISABLED' then 'The variant is disabled.'
    when 'HIDDEN_HERE' then 'The product is hidden in this restaurant.'
    when 'NEVER_IMPORTED' then 'This restaurant''s menu has never had the dish with a price.'
    when 'HIDDEN_IN_IIKO' then 'The dish is hidden in iiko.'
    when 'MISSING_TOO_LONG' then 'The dish has been missing from iiko for too long.'
    when 'INVALID_TOO_LONG' then 'iiko has had no usable price or name for the dish for too long.'
    when 'REJECTED_BY_IIKO' then 'The till refused an order for the dish.'
    when 'OUT_OF_HOURS' then 'It is outside the hours of the product or of its categories.'
    when 'OUT_OF_IIKO_HOURS' then 'It is outside the schedule of the dish''s category in iiko.'
    when 'NEVER_IN_IIKO_HOURS' then 'The product''s hours and the dish''s schedule in iiko never overlap.'
    when 'STOPPED' then 'The dish is on iiko''s stop list.'
    when 'REQUIRED_GROUP_EMPTY' then 'A choice that iiko requires has no available option.'
end;

comment on function storefront.reason_text is 'A reason in plain words.';
