create view api_service.refusal as
select
    r.status,
    r.shape,
    r.calls,
    unnest(r.codes) as code
from (
    values
    (
        null::integer, 'PlainError', null::text[],
        '{BAD_REQUEST, INVALID_JSON, INVALID_QUERY, INVALID_VALUE, REQUIRED, TOO_LONG, UNKNOWN_FIELD,
        UNAUTHORIZED, INVALID_TOKEN, TOKEN_EXPIRED, SESSION_ENDED, FORBIDDEN, NOT_FOUND, METHOD_NOT_ALLOWED,
        NOT_ONE_ROW, ALREADY_EXISTS, BODY_TOO_LARGE, ADDRESS_TOO_LONG, NOT_JSON, OUT_OF_RANGE, RATE_LIMITED,
        BUSY, UNAVAILABLE, INTERNAL_ERROR, NO_MASTER_KEY, WRONG_MASTER_KEY}'::text[]
    ),
    (
        400, 'PlainError', '{menu,product,feed,search,slots,preview,quote,check_delivery,place_order}',
        '{RESTAURANT_REQUIRED}'
    ),
    (
        404, 'PlainError', '{menu,product,feed,search,slots,preview,quote,check_delivery,place_order}',
        '{UNKNOWN_RESTAURANT}'
    ),
    (404, 'PlainError', '{product,preview}', '{UNKNOWN_PRODUCT}'),
    (404, 'PlainError', '{seo}', '{UNKNOWN_PAGE}'),
    (404, 'PlainError', '{preview}', '{PREVIEW_EXPIRED}'),
    (422, 'PlainError', '{menu_snapshots}', '{TOO_MANY_MENUS}'),
    (422, 'PlainError', '{menu,product,search,quote,check_delivery,place_order}', '{SLOT_UNAVAILABLE}'),
    (409, 'PlainError', '{quote,check_delivery,place_order}', '{SLOT_FULL}'),
    (422, 'CartError', '{preview,quote,check_delivery,place_order}', '{INVALID_CART}'),
    (422, 'PlainError', '{preview,quote,check_delivery,place_order}', '{EMPTY_CART,CART_TOO_LARGE}'),
    (422, 'PlainError', '{quote,check_delivery,place_order}', '{OUTSIDE_ZONE}'),
    (422, 'PlainError', '{quote,place_order}', '{UNKNOWN_PROMO_CODE}'),
    (429, 'WaitError', '{quote,place_order}', '{TOO_MANY_PROMO_CODES}'),
    (422, 'MinimumError', '{check_delivery,place_order}', '{BELOW_MINIMUM}'),
    (422, 'StreetError', '{check_delivery,place_order}', '{AMBIGUOUS_STREET}'),
    (
        422, 'PlainError', '{check_delivery,place_order}',
        '{NO_DELIVERY_NOW,DELIVERY_SETUP,UNKNOWN_STREET,SERVICE_UNAVAILABLE}'
    ),
    (409, 'ClosedError', '{place_order}', '{NOT_TAKING_ORDERS}'),
    (409, 'TotalError', '{place_order}', '{TOTAL_CHANGED}'),
    (409, 'KeyError', '{place_order}', '{KEY_REUSED}'),
    (422, 'TotalError', '{place_order}', '{PROMO_CODE_REFUSED}'),
    (422, 'MaximumError', '{place_order}', '{ORDER_TOO_LARGE}'),
    (422, 'PlainError', '{place_order}', '{AGE_NOT_CONFIRMED,CHANGE_TOO_SMALL}'),
    (429, 'PlainError', '{place_order}', '{TOO_MANY_OPEN_ORDERS,TOO_MANY_ORDERS,TOO_MANY_PREORDERS}'),
    (429, 'PlainError', '{place_order}', '{OVERLOADED}'),
    (422, 'PlainError', '{place_order,pay_order}', '{PAYMENT_UNAVAILABLE}'),
    (409, 'PlainError', '{pay_order}', '{NOT_AWAITING_PAYMENT}'),
    (429, 'PlainError', '{pay_order}', '{TOO_MANY_PAYMENTS}'),
    (409, 'CancelError', '{cancel_order}', '{CANNOT_CANCEL}'),
    (422, 'ConsentError', '{login,place_order}', '{CONSENT_REQUIRED}'),
    (422, 'ConsentError', '{login,place_order,allow_advertising}', '{CONSENT_OUTDATED}'),
    (429, 'PlainError', '{allow_advertising}', '{TOO_MANY_ATTEMPTS}'),
    (422, 'PlainError', '{request_code,login,change_phone}', '{INVALID_PHONE}'),
    (403, 'PlainError', '{request_code,change_phone,place_order}', '{GUEST_BLOCKED}'),
    (422, 'PlainError', '{request_code}', '{PHONE_NOT_SERVED}'),
    (
        429, 'WaitError', '{request_code}',
        '{CODE_JUST_SENT,TOO_MANY_CODES,TOO_MANY_CODES_FROM_ADDRESS,DAILY_CODES_SPENT}'
    ),
    (503, 'PlainError', '{request_code}', '{NO_SMS_PROVIDER}'),
    (401, 'WrongCodeError', '{login}', '{WRONG_CODE}'),
    (401, 'PlainError', '{login}', '{CODE_EXPIRED}'),
    (422, 'WrongCodeError', '{change_phone}', '{WRONG_CODE}'),
    (422, 'PlainError', '{change_phone}', '{CODE_EXPIRED,SAME_PHONE}'),
    (409, 'PlainError', '{change_phone}', '{PHONE_TAKEN}'),
    (429, 'WaitError', '{refresh}', '{TOO_MANY_REFRESHES}'),
    (422, 'PlainError', '{save_address}', '{TOO_MANY_ADDRESSES}')
) as r (status, shape, calls, codes);

comment on view api_service.refusal is
'Each error code, with its shape and the calls that give it. Without calls, any of them may.';
